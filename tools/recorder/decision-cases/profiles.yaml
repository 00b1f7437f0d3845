MostAllocated packs:
  - {apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [{pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]}]}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {containers: [{name: main, image: app, resources: {requests: {cpu: "1"}}}]}}
RequestedToCapacityRatio follows its shape:
  - {apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [{pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: RequestedToCapacityRatio, requestedToCapacityRatio: {shape: [{utilization: 0, score: 2}, {utilization: 60, score: 10}, {utilization: 100, score: 0}]}}}}]}]}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {containers: [{name: main, image: app, resources: {requests: {cpu: "1"}}}]}}
a disabled filter lets a pod past a taint:
  - {apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [{plugins: {multiPoint: {disabled: [{name: TaintToleration}]}}}]}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1}, spec: {taints: [{key: a, effect: NoSchedule}]}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {containers: [{name: main, image: app}]}}
without preemption a pod waits:
  - {apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [{plugins: {postFilter: {disabled: [{name: "*"}]}}}]}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 100}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "3"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {priorityClassName: high, containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
one scorer decides alone:
  - {apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [{plugins: {score: {disabled: [{name: "*"}], enabled: [{name: NodeResourcesFit, weight: 7}]}}}]}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {containers: [{name: main, image: app, resources: {requests: {cpu: "1"}}}]}}
a second profile has its own strategy:
  - {apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [{schedulerName: default-scheduler}, {schedulerName: packer, pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]}]}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {schedulerName: packer, containers: [{name: main, image: app, resources: {requests: {cpu: "1"}}}]}}
a profile adds node affinity:
  - {apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [{pluginConfig: [{name: NodeAffinity, args: {addedAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [c]}]}]}}}}]}]}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {containers: [{name: main, image: app}]}}
an ignored resource is not counted:
  - {apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [{pluginConfig: [{name: NodeResourcesFit, args: {ignoredResourceGroups: [example.com]}}]}]}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {containers: [{name: main, image: app, resources: {limits: {example.com/fpga: 1}}}]}}
