apiVersion: v1
kind: Node
metadata: { name: a, labels: { pool: old } }
status: { capacity: { cpu: '16' } }
---
apiVersion: v1
kind: Node
metadata: { name: b, labels: { pool: old } }
status: { capacity: { cpu: '7' } }
---
apiVersion: v1
kind: Node
metadata: { name: c, labels: { pool: new } }
spec: { taints: [{ key: new, effect: NoSchedule }] }
status: { capacity: { cpu: '3' } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: web }
spec: { maxUnavailable: 25%, selector: { matchLabels: { app: web } } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: db }
spec: { minAvailable: 2, selector: { matchLabels: { app: db } } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: batch }
spec: { maxUnavailable: 1, selector: { matchLabels: { app: batch } } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: lone }
spec: { minAvailable: 0, selector: { matchLabels: { app: lone } } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  replicas: 4
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec:
      containers: [{ name: main, image: example.com/app:1, resources: { requests: { cpu: 900m } } }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  replicas: 3
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec:
      containers: [{ name: main, image: example.com/app:1, resources: { requests: { cpu: 700m } } }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: batch }
spec:
  parallelism: 1
  template:
    metadata: { labels: { app: batch } }
    spec:
      restartPolicy: Never
      containers: [{ name: main, image: example.com/app:1, resources: { requests: { cpu: 100m } } }]
---
apiVersion: v1
kind: Pod
metadata: { name: lone, labels: { app: lone } }
spec:
  containers: [{ name: main, image: example.com/app:1, resources: { requests: { cpu: 50m } } }]
---
apiVersion: v1
kind: Pod
metadata: { name: mirror, annotations: { kubernetes.io/config.mirror: x } }
spec:
  nodeName: a
  containers: [{ name: main, image: example.com/app:1 }]
