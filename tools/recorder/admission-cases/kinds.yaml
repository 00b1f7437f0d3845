a plain Deployment: {kind: Deployment, container: {resources: {limits: {cpu: 1}}}}
a plain ReplicaSet: {kind: ReplicaSet}
a plain StatefulSet: {kind: StatefulSet, spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}, container: {volumeMounts: [{name: data, mountPath: /data}]}}
a plain DaemonSet: {kind: DaemonSet, pod: {hostNetwork: true}, container: {ports: [{containerPort: 80}]}}
a plain Job: {kind: Job}
a parallel Job: {kind: Job, spec: {parallelism: 3}}
a plain CronJob: {kind: CronJob}
no selector: {kind: Deployment, spec: {selector: ~}}
no spec: {kind: Deployment, spec: ~}
no spec in a DaemonSet: {kind: DaemonSet, spec: ~}
no spec in a StatefulSet: {kind: StatefulSet, spec: ~}
no spec in a ReplicaSet: {kind: ReplicaSet, spec: ~}
no spec in a Job: {kind: Job, spec: ~}
no spec in a CronJob: {kind: CronJob, spec: ~}
an empty selector: {kind: Deployment, spec: {selector: {matchLabels: ~}}}
an empty DaemonSet selector: {kind: DaemonSet, spec: {selector: {matchLabels: ~}}}
an empty StatefulSet selector: {kind: StatefulSet, spec: {selector: {matchLabels: ~}}}
a selector that misses: {kind: DaemonSet, spec: {selector: {matchLabels: {app: other}}}}
a bad selector: {kind: Deployment, spec: {selector: {matchExpressions: [{key: a, operator: In}]}}}
a selector without matchLabels: {kind: Deployment, spec: {selector: {app: web}}}
tolerations beside the template: {kind: Deployment, spec: {tolerations: []}}
a bad toleration in a template: {kind: Deployment, pod: {tolerations: [{key: a, effect: Nope}]}}
a bad toleration in a StatefulSet: {kind: StatefulSet, pod: {tolerations: [{key: a, effect: Nope}]}}
a bad toleration in a CronJob: {kind: CronJob, pod: {tolerations: [{key: a, effect: Nope}]}}
a wrong type in a template: {kind: Deployment, pod: {tolerations: [{key: a, value: true}]}}
bad template labels: {kind: Deployment, spec: {template: {metadata: {labels: {a: "b c"}}}}}
replicas as text: {kind: Deployment, spec: {replicas: "3"}}
replicas of a DaemonSet: {kind: DaemonSet, spec: {replicas: 3}}
negative numbers: {kind: Deployment, spec: {replicas: -1, minReadySeconds: -1, revisionHistoryLimit: -1}}
a deadline within readiness: {kind: Deployment, spec: {minReadySeconds: 700}}
a Deployment that never restarts: {kind: Deployment, pod: {restartPolicy: Never, activeDeadlineSeconds: 5}}
a DaemonSet that never restarts: {kind: DaemonSet, pod: {restartPolicy: Never, activeDeadlineSeconds: 5}}
Recreate: {kind: Deployment, spec: {strategy: {type: Recreate}}}
Recreate with a rolling update: {kind: Deployment, spec: {strategy: {type: Recreate, rollingUpdate: {maxSurge: 1}}}}
an unknown strategy: {kind: Deployment, spec: {strategy: {type: Rolling}}}
no room to roll: {kind: Deployment, spec: {strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 0%}}}}
bad percentages: {kind: Deployment, spec: {strategy: {rollingUpdate: {maxSurge: "1", maxUnavailable: 200%}}}}
a negative surge: {kind: Deployment, spec: {strategy: {rollingUpdate: {maxSurge: -1}}}}
a surge that is a bool: {kind: Deployment, spec: {strategy: {rollingUpdate: {maxSurge: true}}}}
a DaemonSet that surges: {kind: DaemonSet, spec: {updateStrategy: {rollingUpdate: {maxSurge: 1}}}}
a DaemonSet with no room: {kind: DaemonSet, spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 0}}}}
an unknown DaemonSet strategy: {kind: DaemonSet, spec: {updateStrategy: {type: Recreate}}}
bad StatefulSet policies: {kind: StatefulSet, spec: {podManagementPolicy: parallel, updateStrategy: {type: Recreate}, ordinals: {start: -1}}}
a negative partition: {kind: StatefulSet, spec: {updateStrategy: {rollingUpdate: {partition: -1}}}}
a partition on delete: {kind: StatefulSet, spec: {updateStrategy: {type: OnDelete, rollingUpdate: {partition: 1}}}}
an empty claim template: {kind: StatefulSet, spec: {volumeClaimTemplates: [{metadata: {name: data}}]}}
a StatefulSet with a dot: {kind: StatefulSet, metadata: {name: a.b}}
a Job that always restarts: {kind: Job, pod: {restartPolicy: ~}}
negative Job numbers: {kind: Job, spec: {parallelism: -1, completions: -1, backoffLimit: -1}}
an indexed Job without completions: {kind: Job, spec: {completionMode: Indexed, parallelism: 2}}
an unknown completion mode: {kind: Job, spec: {completionMode: indexed}}
a schedule of four fields: {kind: CronJob, spec: {schedule: "* * * *"}}
a plain Node: {kind: Node, metadata: {namespace: default}, spec: {taints: [{key: a, value: "", effect: NoSchedule}]}}
bad taints: {kind: Node, spec: {taints: [{key: "a b", value: "c d", effect: NO_SCHEDULE}, {effect: NoSchedule}]}}
a taint with an operator: {kind: Node, spec: {taints: [{key: a, operator: Exists, effect: NoSchedule}]}}
a taint value that is a bool: {kind: Node, spec: {taints: [{key: a, value: true, effect: NoSchedule}]}}
a taint with a bad time: {kind: Node, spec: {taints: [{key: a, effect: NoExecute, timeAdded: today}]}}
a taint twice: {kind: Node, spec: {taints: [{key: a, effect: NoSchedule}, {key: a, effect: NoSchedule}]}}
negative capacity: {kind: Node, status: {capacity: {cpu: -1}}}
half a pod of room: {kind: Node, status: {allocatable: {pods: 1.5}}}
a plain Namespace: {kind: Namespace}
a Namespace with a dot: {kind: Namespace, metadata: {name: a.b}}
a Service with a digit first: {kind: Service, metadata: {name: 1a}}
a Service without ports: {kind: Service, spec: {clusterIP: ~, selector: {a: "b c"}}}
a plain PriorityClass: {kind: PriorityClass}
a class too high: {kind: PriorityClass, value: 1000000001, preemptionPolicy: never}
a system class: {kind: PriorityClass, metadata: {name: system-mine}}
a budget with both bounds: {kind: PodDisruptionBudget, spec: {minAvailable: 1, maxUnavailable: 1}}
a bad budget: {kind: PodDisruptionBudget, spec: {minAvailable: 101%, unhealthyPodEvictionPolicy: Always, selector: {matchLabels: {a: "b c"}}}}
a RuntimeClass without handler: {kind: RuntimeClass, handler: ~, scheduling: {tolerations: [{key: a, effect: Nope}]}}
a range gets defaults: {kind: LimitRange, spec: {limits: [{type: Container, max: {cpu: 2}, min: {cpu: 1, memory: 1Gi}}]}}
a range upside down: {kind: LimitRange, spec: {limits: [{type: Container, max: {cpu: 1}, min: {cpu: 2}}]}}
a default request over its limit: {kind: LimitRange, spec: {limits: [{type: Container, default: {cpu: 1}, defaultRequest: {cpu: 2}}]}}
defaults for a whole pod: {kind: LimitRange, spec: {limits: [{type: Pod, default: {cpu: 1}, defaultRequest: {cpu: 1}}, {type: container}]}}
a bad quota: {kind: ResourceQuota, spec: {hard: {pod: 1}}}
a negative quota: {kind: ResourceQuota, spec: {hard: {pods: -1}, scopes: [Best]}}
an empty claim: {kind: PersistentVolumeClaim, spec: ~}
a bad claim: {kind: PersistentVolumeClaim, spec: {accessModes: [RWO], volumeMode: block, resources: {requests: {storage: 0}}}}
a plain volume: {kind: PersistentVolume}
an empty volume: {kind: PersistentVolume, spec: ~}
a local volume anywhere: {kind: PersistentVolume, spec: {hostPath: ~, local: {path: /x}}}
a volume with empty affinity: {kind: PersistentVolume, spec: {nodeAffinity: {}}}
a plain StorageClass: {kind: StorageClass}
a bad StorageClass: {kind: StorageClass, provisioner: ~, volumeBindingMode: Wait}
an empty ReplicaSet selector: {kind: ReplicaSet, spec: {selector: {matchLabels: ~}}}
a Job with a long name: {kind: Job, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
a Job with a manual selector: {kind: Job, spec: {manualSelector: true, selector: {matchLabels: {a: b}}}}
a CronJob with a long name: {kind: CronJob, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
a StatefulSet without an image: {kind: StatefulSet, container: {image: ~}}
a StatefulSet that only names its strategy: {kind: StatefulSet, spec: {updateStrategy: {type: RollingUpdate}}}
a StatefulSet with maxUnavailable: {kind: StatefulSet, spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 2}}}}
a bad retention policy: {kind: StatefulSet, spec: {persistentVolumeClaimRetentionPolicy: {whenScaled: delete}}}
a template on the host network with another port: {kind: DaemonSet, pod: {hostNetwork: true}, container: {ports: [{containerPort: 80, hostPort: 81}]}}
a template with a bad class name: {kind: Deployment, pod: {priorityClassName: A, runtimeClassName: B, preemptionPolicy: never}}
a default over the maximum: {kind: LimitRange, spec: {limits: [{type: Container, max: {cpu: 1}, default: {cpu: 2}}]}}
a limit type twice: {kind: LimitRange, spec: {limits: [{type: Pod}, {type: Pod}]}}
a ratio under one: {kind: LimitRange, spec: {limits: [{type: Pod, maxLimitRequestRatio: {cpu: 0.5}}]}}
a scope that cannot count the resource: {kind: ResourceQuota, spec: {hard: {cpu: 1}, scopes: [BestEffort]}}
a bad scope selector: {kind: ResourceQuota, spec: {hard: {pods: 1}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In}]}}}
a claim for one pod and many: {kind: PersistentVolumeClaim, spec: {accessModes: [ReadWriteOncePod, ReadWriteMany]}}
a class with an empty topology: {kind: StorageClass, reclaimPolicy: Recycle, allowedTopologies: [{matchLabelExpressions: [{key: a}]}]}
a bad Service port: {kind: Service, spec: {ports: [{port: 0, targetPort: 80, protocol: tcp}]}}
