apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
spec:
  replicas: 2
  selector:
    matchLabels:
      app: checkout
  template:
    metadata:
      labels:
        app: checkout
    spec:
      tolerations:
        - key: capacity
          operator: Equal
          value: spot
          effect: NoSchedule
      containers:
        - name: checkout
          image: example.com/checkout:1.0
          resources:
            requests:
              cpu: 500m
              memory: 1Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: batch
spec:
  replicas: 4
  selector:
    matchLabels:
      app: batch
  template:
    metadata:
      labels:
        app: batch
    spec:
      tolerations:
        - key: capacity
          operator: Equal
          value: spot
          effect: NoSchedule
      containers:
        - name: batch
          image: example.com/batch:1.0
          resources:
            requests:
              cpu: "1"
              memory: 2Gi
