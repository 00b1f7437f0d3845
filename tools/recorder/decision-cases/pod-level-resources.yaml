a pod-level request replaces those of its containers:
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {resources: {requests: {cpu: "6"}}, containers: [{name: main, image: app, resources: {requests: {cpu: "1"}}}]}}
pod-level limits alone are requested:
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {resources: {limits: {cpu: "9"}}, containers: [{name: main, image: app}]}}
containers give the request under a pod-level limit:
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {resources: {limits: {cpu: "9"}}, containers: [{name: main, image: app, resources: {requests: {cpu: "1"}}}]}}
overhead is added to a pod-level request:
  - {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: sandbox}, handler: sandbox, overhead: {podFixed: {cpu: 500m}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {runtimeClassName: sandbox, resources: {requests: {cpu: "4"}}, containers: [{name: main, image: app}]}}
a pod-level request of a bound pod takes room:
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-2-pod-a}, spec: {nodeName: node-2, resources: {requests: {cpu: "7"}}, containers: [{name: main, image: app}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
pod-level memory alone is scored:
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {resources: {requests: {memory: 2Gi}}, containers: [{name: main, image: app}]}}
