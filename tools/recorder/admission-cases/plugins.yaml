a built-in class: {pod: {priorityClassName: system-node-critical}}
a priority of its own: {pod: {priority: 5}}
a policy of its own: {pod: {preemptionPolicy: Never}}
a class that never preempts: {given: [{kind: PriorityClass, metadata: {name: polite}, value: 7, preemptionPolicy: Never}], pod: {priorityClassName: polite}}
a policy against its class: {given: [{kind: PriorityClass, metadata: {name: high}, value: 7}], pod: {priorityClassName: high, preemptionPolicy: Never}}
a global default: {given: [{kind: PriorityClass, metadata: {name: usual}, value: 7, globalDefault: true}]}
a second global default: {given: [{kind: PriorityClass, metadata: {name: usual}, globalDefault: true}], kind: PriorityClass, globalDefault: true}
a missing class and a bad toleration: {pod: {priorityClassName: absent, tolerations: [{}]}}
a missing runtime class: {pod: {runtimeClassName: absent}}
overhead without a class: {pod: {overhead: {cpu: 1}}}
overhead against its class: {given: [{kind: RuntimeClass, metadata: {name: heavy}, overhead: {podFixed: {cpu: 1}}}], pod: {runtimeClassName: heavy, overhead: {cpu: 2}}}
a selector against its class: {given: [{kind: RuntimeClass, metadata: {name: picky}, scheduling: {nodeSelector: {a: b}}}], pod: {runtimeClassName: picky, nodeSelector: {a: c}}}
a runtime class merges tolerations:
  given: [{kind: RuntimeClass, metadata: {name: sandbox}, overhead: {podFixed: {cpu: 0.5}}, scheduling: {nodeSelector: {a: b}, tolerations: [{key: a, operator: Exists}, {key: b, operator: Equal, value: c}, {key: d, operator: Exists, effect: NoExecute, tolerationSeconds: 9}]}}]
  pod: {runtimeClassName: sandbox, nodeSelector: {c: d}, tolerations: [{key: a, value: x, effect: NoSchedule}, {key: b, operator: Equal, value: c}, {key: d, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]}
a range's maximum is its default: {given: [{kind: LimitRange, spec: {limits: [{type: Container, max: {cpu: 2}, min: {memory: 1Gi}}]}}], pod: {initContainers: [{name: a, image: i}]}}
a default limit under the request: {given: [{kind: LimitRange, spec: {limits: [{type: Container, default: {cpu: 1}}]}}], container: {resources: {requests: {cpu: 2}}}}
over a range: {given: [{kind: LimitRange, spec: {limits: [{type: Container, max: {cpu: 1}}]}}], container: {resources: {limits: {cpu: 2}}}}
under a range: {given: [{kind: LimitRange, spec: {limits: [{type: Container, min: {memory: 1Gi}}]}}], container: {resources: {requests: {memory: 1Mi}}}}
over a ratio: {given: [{kind: LimitRange, spec: {limits: [{type: Container, maxLimitRequestRatio: {cpu: 2}}]}}], container: {resources: {requests: {cpu: 300m}, limits: {cpu: 1}}}}
a ratio without a limit: {given: [{kind: LimitRange, spec: {limits: [{type: Container, maxLimitRequestRatio: {cpu: 2}}]}}], container: {resources: {requests: {cpu: 1}}}}
a ratio without a request: {given: [{kind: LimitRange, spec: {limits: [{type: Container, maxLimitRequestRatio: {cpu: 2}}]}}]}
a pod range with nothing set: {given: [{kind: LimitRange, spec: {limits: [{type: Pod, min: {cpu: 1}, max: {memory: 1Gi}}]}}]}
over a pod range: {given: [{kind: LimitRange, spec: {limits: [{type: Pod, max: {memory: 1Gi}}]}}], container: {resources: {limits: {memory: 2Gi}}}}
a claim over a range: {given: [{kind: LimitRange, spec: {limits: [{type: PersistentVolumeClaim, max: {storage: 1Mi}}]}}], kind: PersistentVolumeClaim}
a claim gets the default class: {given: [{kind: StorageClass, metadata: {name: usual, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}}], kind: PersistentVolumeClaim}
a claim that wants no class: {given: [{kind: StorageClass, metadata: {name: usual, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}}], kind: PersistentVolumeClaim, spec: {storageClassName: ""}}
within a quota: {given: [{kind: ResourceQuota, spec: {hard: {pods: 2}}}, {metadata: {name: first}}]}
over a count: {given: [{kind: ResourceQuota, spec: {hard: {pods: 1, count/pods: 1}}}, {metadata: {name: first}}]}
over requests and limits:
  given: [{kind: ResourceQuota, spec: {hard: {cpu: 1, requests.memory: 1Gi, limits.memory: 1500M, pods: 9}}}, {metadata: {name: first}, container: {resources: {limits: {cpu: 600m, memory: 512Mi}}}}]
  container: {resources: {limits: {cpu: 500m, memory: 1G}}}
a quota needs requests: {given: [{kind: ResourceQuota, spec: {hard: {requests.cpu: 1, limits.memory: 1Gi, requests.ephemeral-storage: 1Gi}}}], pod: {initContainers: [{name: setup, image: i}]}}
a quota takes pod-level requests: {given: [{kind: ResourceQuota, spec: {hard: {requests.cpu: 1}}}], pod: {resources: {requests: {cpu: 2}}}}
over a gpu quota: {given: [{kind: ResourceQuota, spec: {hard: {requests.nvidia.com/gpu: 1}}}], container: {resources: {limits: {nvidia.com/gpu: 2}}}}
a quota for best effort: {given: [{kind: ResourceQuota, spec: {hard: {pods: 0}, scopes: [BestEffort]}}]}
outside a quota's scope: {given: [{kind: ResourceQuota, spec: {hard: {pods: 0}, scopes: [BestEffort]}}], container: {resources: {requests: {cpu: 1}}}}
a quota for a class: {given: [{kind: ResourceQuota, spec: {hard: {pods: 0}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [system-node-critical]}]}}}], pod: {priorityClassName: system-node-critical}}
a quota on deployments: {given: [{kind: ResourceQuota, spec: {hard: {count/deployments.apps: 0}}}], kind: Deployment}
a quota on claims: {given: [{kind: ResourceQuota, spec: {hard: {persistentvolumeclaims: 0, requests.storage: 1Mi}}}], kind: PersistentVolumeClaim}
extended resources are tolerated: {pod: {initContainers: [{name: a, image: i, resources: {limits: {example.com/fpga: 1}}}]}, container: {resources: {limits: {nvidia.com/gpu: 1}}}}
an extended resource tolerated already: {pod: {tolerations: [{key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}]}, container: {resources: {limits: {nvidia.com/gpu: 1}}}}
an extended resource tolerated more widely: {pod: {tolerations: [{key: nvidia.com/gpu, operator: Exists}]}, container: {resources: {limits: {nvidia.com/gpu: 1}}}}
a runtime class repeats a toleration: {given: [{kind: RuntimeClass, metadata: {name: twice}, scheduling: {tolerations: [{key: a, value: b}, {key: c, operator: Equal, value: d}]}}], pod: {runtimeClassName: twice, tolerations: [{key: a, value: b}, {key: c, value: d, effect: NoSchedule}]}}
overhead counts toward a quota: {given: [{kind: RuntimeClass, metadata: {name: costly}, overhead: {podFixed: {cpu: 1}}}, {kind: ResourceQuota, spec: {hard: {cpu: 1}}}], pod: {runtimeClassName: costly}, container: {resources: {requests: {cpu: 100m}}}}
a range satisfies a quota: {given: [{kind: LimitRange, spec: {limits: [{type: Container, defaultRequest: {memory: 2G}}]}}, {kind: ResourceQuota, spec: {hard: {requests.memory: 1Gi}}}]}
a quota for pods with deadlines: {given: [{kind: ResourceQuota, spec: {hard: {pods: 0}, scopes: [Terminating]}}], pod: {activeDeadlineSeconds: 5}}
a quota for other classes: {given: [{kind: ResourceQuota, spec: {hard: {pods: 0}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: NotIn, values: [high]}]}}}]}
a quota on affinity across namespaces: {given: [{kind: ResourceQuota, spec: {hard: {pods: 0}, scopes: [CrossNamespacePodAffinity]}}], pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, namespaceSelector: {}}]}}}}
a range beside pod-level resources: {given: [{kind: LimitRange, spec: {limits: [{type: Pod, max: {cpu: 1}}]}}], pod: {resources: {limits: {cpu: 2}}}}
