apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  replicas: 3
  serviceName: db
  selector:
    matchLabels:
      app: db
  template:
    metadata:
      labels:
        app: db
    spec:
      nodeSelector:
        kubernetes.io/hostname: node-1
      containers:
        - name: main
          image: example.com/app:1.0
          resources:
            requests:
              cpu: '1'
              memory: 256Mi
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: cache
spec:
  replicas: 4
  serviceName: cache
  podManagementPolicy: Parallel
  selector:
    matchLabels:
      app: cache
  template:
    metadata:
      labels:
        app: cache
    spec:
      nodeSelector:
        kubernetes.io/hostname: node-2
      containers:
        - name: main
          image: example.com/app:1.0
          resources:
            requests:
              cpu: '3'
              memory: 256Mi
