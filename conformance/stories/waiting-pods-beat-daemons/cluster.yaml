apiVersion: v1
kind: Node
metadata: {name: tainted, labels: {pool: x}}
spec:
  taints: [{key: startup, effect: NoSchedule}]
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '110'}}
---
apiVersion: v1
kind: Node
metadata: {name: unlabelled}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '110'}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      nodeSelector: {pool: x}
      priorityClassName: polite
      containers: [{name: main, image: agent, resources: {requests: {cpu: 500m}}}]
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: polite}
value: 10
preemptionPolicy: Never
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {pool: x}
      containers: [{name: main, image: web, resources: {requests: {cpu: '2'}}}]
