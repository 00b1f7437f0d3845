a new image: {update: {container: {image: other}}}
a new selector: {update: {pod: {nodeSelector: {a: b}}}}
a new request: {update: {container: {resources: {requests: {cpu: 1}}}}}
a new node: {update: {pod: {nodeName: a}}}
a second container: {update: {pod: {containers: [{name: main, image: i}, {name: b, image: i}]}}}
tolerations replaced: {pod: {tolerations: [{operator: Exists}]}, update: {pod: {tolerations: [{key: a, operator: Exists}]}}}
a toleration added: {pod: {tolerations: [{operator: Exists}]}, update: {pod: {tolerations: [{operator: Exists}, {key: a}]}}}
a bad toleration added: {pod: {tolerations: [{operator: Exists}]}, update: {pod: {tolerations: [{operator: Exists}, {key: a, effect: Nope}]}}}
default tolerations come back: {update: {pod: {tolerations: [{key: a}]}}}
seconds changed: {update: {pod: {tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]}}}
priority left out: {pod: {priorityClassName: system-node-critical}, update: {pod: {priority: ~, preemptionPolicy: ~}}}
a deadline raised: {pod: {activeDeadlineSeconds: 500}, update: {pod: {activeDeadlineSeconds: 600}}}
a gate added: {update: {pod: {schedulingGates: [{name: a}]}}}
a gate lifted and a selector added: {pod: {schedulingGates: [{name: a}]}, update: {pod: {schedulingGates: ~, nodeSelector: {a: b}}}}
a gated pod's selector changed: {pod: {schedulingGates: [{name: a}], nodeSelector: {a: b}}, update: {pod: {nodeSelector: {a: c}}}}
a gated pod gains affinity: {pod: {schedulingGates: [{name: a}]}, update: {pod: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}}}}}
a pod with label keys relabelled: {metadata: {labels: {a: b}}, pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {}, matchLabelKeys: [a]}]}}}, update: {metadata: {labels: {a: c}}}}
a bad label added: {update: {metadata: {labels: {a: "b c"}}}}
a Deployment's selector: {kind: Deployment, update: {spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}}}}}
a DaemonSet's selector: {kind: DaemonSet, update: {spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}}}}}
a Deployment turned to Recreate: {kind: Deployment, update: {spec: {strategy: {type: Recreate}}}}
a StatefulSet's policy: {kind: StatefulSet, update: {spec: {podManagementPolicy: Parallel}}}
a StatefulSet's template: {kind: StatefulSet, update: {spec: {replicas: 2}, pod: {nodeSelector: {a: b}}}}
a Job's template: {kind: Job, update: {pod: {tolerations: [{operator: Exists}]}}}
a suspended Job's tolerations: {kind: Job, spec: {suspend: true}, update: {pod: {tolerations: [{operator: Exists}]}}}
a Job's completions: {kind: Job, update: {spec: {completions: 5}}}
a class's value: {kind: PriorityClass, update: {value: 2, preemptionPolicy: Never}}
a RuntimeClass's handler: {kind: RuntimeClass, update: {handler: other}}
a StorageClass's mode: {kind: StorageClass, update: {provisioner: other, volumeBindingMode: WaitForFirstConsumer}}
a claim's modes: {kind: PersistentVolumeClaim, update: {spec: {accessModes: [ReadWriteMany]}}}
a node's bad taint: {kind: Node, update: {spec: {taints: [{key: a}]}}}
a volume's affinity: {kind: PersistentVolume, metadata: {name: pinned}, spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}}, update: {spec: {nodeAffinity: ~}}}
a node gains a taint: {kind: Node, update: {spec: {taints: [{key: a, effect: NoSchedule}]}}}
a deadline removed: {pod: {activeDeadlineSeconds: 500}, update: {pod: {activeDeadlineSeconds: ~}}}
a gated pod's terms replaced: {pod: {schedulingGates: [{name: a}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}}}, update: {pod: {affinity: ~}}}
