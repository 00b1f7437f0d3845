apiVersion: v1
kind: Node
metadata: {name: a1, labels: {zone: a}}
status: {allocatable: {cpu: '16', memory: 64Gi, pods: '110'}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {zone: a}}
status: {allocatable: {cpu: '8', memory: 32Gi, pods: '110'}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {zone: b}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '110'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: zone, labelSelector: {matchLabels: {app: web}}}
      containers: [{name: main, image: web, resources: {requests: {cpu: '1', memory: 4Gi}}}]
