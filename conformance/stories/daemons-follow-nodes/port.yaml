apiVersion: apps/v1
kind: DaemonSet
metadata: { name: port }
spec:
  selector: { matchLabels: { app: port } }
  template:
    metadata: { labels: { app: port } }
    spec:
      containers: [{ name: main, image: example.com/app:1, ports: [{ containerPort: 80, hostPort: 9100 }] }]
