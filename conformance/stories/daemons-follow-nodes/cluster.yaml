apiVersion: v1
kind: Node
metadata: { name: a, labels: { role: edge } }
status: { capacity: { cpu: '2' } }
---
apiVersion: v1
kind: Node
metadata: { name: b, labels: { role: edge } }
spec: { taints: [{ key: gpu, effect: NoSchedule }] }
status: { capacity: { cpu: '4' } }
---
apiVersion: v1
kind: Node
metadata: { name: c }
status: { capacity: { cpu: '8' } }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: edge }
spec:
  selector: { matchLabels: { app: edge } }
  template:
    metadata: { labels: { app: edge } }
    spec:
      nodeSelector: { role: edge }
      containers: [{ name: main, image: example.com/app:1, resources: { requests: { cpu: 500m } } }]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: all }
spec:
  selector: { matchLabels: { app: all } }
  template:
    metadata: { labels: { app: all } }
    spec:
      tolerations: [{ key: gpu, operator: Exists }, { key: soon, operator: Exists, effect: NoExecute, tolerationSeconds: 20 }]
      containers: [{ name: main, image: example.com/app:1, resources: { requests: { cpu: 100m } } }]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: either }
spec:
  selector: { matchLabels: { app: either } }
  template:
    metadata: { labels: { app: either } }
    spec:
      affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions: [{ key: role, operator: DoesNotExist }] }, { matchFields: [{ key: metadata.name, operator: In, values: [a] }] }] } } }
      containers: [{ name: main, image: example.com/app:1, resources: { requests: { cpu: 100m } } }]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: net }
spec:
  selector: { matchLabels: { app: net } }
  template:
    metadata: { labels: { app: net } }
    spec:
      hostNetwork: true
      containers: [{ name: main, image: example.com/app:1, ports: [{ containerPort: 9100 }] }]
