apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
    matchExpressions:
      - key: app
        operator: Exists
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
