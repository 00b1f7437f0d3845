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
    cpu: "8"
    memory: 32Gi
---
apiVersion: v1
kind: Node
metadata:
  name: c
status:
  capacity:
    cpu: "16"
    memory: 64Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3
  selector:
    matchLabels:
      app: web
  progressDeadlineSeconds: 40
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: main
          image: example.com/app:1.0
          resources:
            requests:
              cpu: "1"
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: web
              topologyKey: kubernetes.io/hostname
