apiVersion: apps/v1
kind: Deployment
metadata:
  name: reports
spec:
  replicas: 2
  selector:
    matchLabels:
      app: reports
  template:
    metadata:
      labels:
        app: reports
    spec:
      nodeSelector:
        workload: reports
      tolerations:
        - key: workload
          operator: Equal
          value: reports
          effect: NoExecute
      containers:
        - name: reports
          image: example.com/reports:1.0
          resources:
            requests:
              cpu: "1"
              memory: 4Gi
