apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: log-agent
spec:
  selector:
    matchLabels:
      app: log-agent
  template:
    metadata:
      labels:
        app: log-agent
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      containers:
        - name: log-agent
          image: example.com/log-agent:1.0
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
