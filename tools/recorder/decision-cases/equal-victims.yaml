the youngest of equals is preempted:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 100}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "1"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-b}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "1"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-c}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "1"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {priorityClassName: high, containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
an old large pod is spared before young small ones:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 100}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-b}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "1"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-c}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "1"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {priorityClassName: high, containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
a young small pod is spared if it still fits:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 100}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "3"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-b}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "1"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {priorityClassName: high, containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
the node with fewer victims is taken:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 100}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "4"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-2-pod-a}, spec: {nodeName: node-2, containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-2-pod-b}, spec: {nodeName: node-2, containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {priorityClassName: high, containers: [{name: main, image: app, resources: {requests: {cpu: "4"}}}]}}
the node whose victim is youngest is taken:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 100}
  - {apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-3}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a}, spec: {nodeName: node-1, containers: [{name: main, image: app, resources: {requests: {cpu: "3"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-3-pod-a}, spec: {nodeName: node-3, containers: [{name: main, image: app, resources: {requests: {cpu: "3"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-2-pod-a}, spec: {nodeName: node-2, containers: [{name: main, image: app, resources: {requests: {cpu: "3"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {priorityClassName: high, containers: [{name: main, image: app, resources: {requests: {cpu: "2"}}}]}}
