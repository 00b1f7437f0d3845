apiVersion: v1
kind: Node
metadata: { name: a, labels: { pool: general } }
status: { capacity: { cpu: '8' } }
---
apiVersion: v1
kind: Node
metadata: { name: b, labels: { pool: gpu } }
spec: { taints: [{ key: gpu, effect: NoSchedule }] }
status: { capacity: { cpu: '3' } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  replicas: 2
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec:
      containers: [{ name: main, image: example.com/app:1, resources: { requests: { cpu: 500m } } }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  replicas: 2
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec:
      containers: [{ name: main, image: example.com/app:1, resources: { requests: { cpu: 500m } } }]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  selector: { matchLabels: { app: agent } }
  template:
    metadata: { labels: { app: agent } }
    spec:
      containers: [{ name: main, image: example.com/app:1, resources: { requests: { cpu: 100m } } }]
