apiVersion: v1
kind: Node
metadata:
  name: node-1
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: high
value: 100
---
apiVersion: v1
kind: Pod
metadata:
  name: oldest
spec:
  nodeSelector:
    kubernetes.io/hostname: node-1
  containers:
    - name: oldest
      image: example.com/oldest:1.0
      resources:
        requests:
          cpu: "3"
