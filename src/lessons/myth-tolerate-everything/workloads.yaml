apiVersion: apps/v1
kind: Deployment
metadata:
  name: sticky
spec:
  replicas: 1
  selector:
    matchLabels:
      app: sticky
  template:
    metadata:
      labels:
        app: sticky
    spec:
      tolerations:
        - operator: Exists
      containers:
        - name: sticky
          image: example.com/sticky:1.0
          resources:
            requests:
              cpu: "1"
              memory: 2Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: nginx:1.29
          resources:
            requests:
              cpu: "1"
              memory: 256Mi
