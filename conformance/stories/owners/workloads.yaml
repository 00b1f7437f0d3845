apiVersion: v1
kind: Pod
metadata:
  name: stray
  labels:
    app: set
spec:
  nodeSelector:
    kubernetes.io/hostname: node-2
  containers:
    - name: main
      image: example.com/app:1.0
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: set
spec:
  replicas: 2
  selector:
    matchLabels:
      app: set
  template:
    metadata:
      labels:
        app: set
    spec:
      nodeSelector:
        kubernetes.io/hostname: node-1
      containers:
        - name: main
          image: example.com/app:1.0
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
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
  template:
    metadata:
      labels:
        app: web
    spec:
      nodeSelector:
        kubernetes.io/hostname: node-1
      containers:
        - name: main
          image: example.com/app:1.0
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
