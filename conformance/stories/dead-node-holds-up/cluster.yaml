apiVersion: v1
kind: Node
metadata: { name: a }
status: { capacity: { cpu: '16' } }
---
apiVersion: v1
kind: Node
metadata: { name: b }
status: { capacity: { cpu: '3' } }
---
apiVersion: v1
kind: Node
metadata: { name: c }
status: { capacity: { cpu: '2' } }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  selector: { matchLabels: { app: agent } }
  template:
    metadata: { labels: { app: agent } }
    spec:
      containers: [{ name: main, image: example.com/app:1 }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: strict }
spec:
  parallelism: 1
  backoffLimit: 0
  template:
    metadata: { labels: { app: strict } }
    spec:
      tolerations: [{ key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 5 }]
      restartPolicy: Never
      containers: [{ name: main, image: example.com/app:1, resources: { requests: { cpu: 1 } } }]
