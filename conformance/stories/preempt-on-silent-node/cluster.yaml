apiVersion: v1
kind: Node
metadata:
  name: a
status:
  capacity:
    cpu: "4"
    memory: 16Gi
---
apiVersion: v1
kind: Node
metadata:
  name: b
status:
  capacity:
    cpu: "1"
    memory: 4Gi
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: high
value: 1000
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: mid
value: 500
---
apiVersion: v1
kind: Pod
metadata:
  name: victim
spec:
  containers:
    - name: main
      image: example.com/app:1.0
      resources:
        requests:
          cpu: "3"
---
apiVersion: v1
kind: Pod
metadata:
  name: held
  finalizers:
    - example.com/hold
spec:
  containers:
    - name: main
      image: example.com/app:1.0
      resources:
        requests:
          cpu: 500m
  nodeSelector:
    kubernetes.io/hostname: b
