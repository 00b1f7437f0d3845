apiVersion: v1
kind: Node
metadata: { name: a }
status: { capacity: { cpu: '4' } }
---
apiVersion: v1
kind: Node
metadata: { name: b }
status: { capacity: { cpu: '8' } }
---
apiVersion: v1
kind: Pod
metadata: { name: short-then-long }
spec:
  nodeSelector: { kubernetes.io/hostname: a }
  tolerations: [{ key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 100 }, { key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 600 }]
  containers: [{ name: main, image: example.com/app:1 }]
---
apiVersion: v1
kind: Pod
metadata: { name: long-then-short }
spec:
  nodeSelector: { kubernetes.io/hostname: a }
  tolerations: [{ key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 600 }, { key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 5 }]
  containers: [{ name: main, image: example.com/app:1 }]
---
apiVersion: v1
kind: Pod
metadata: { name: forever-then-short }
spec:
  nodeSelector: { kubernetes.io/hostname: a }
  tolerations: [{ key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute }, { key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 35 }]
  containers: [{ name: main, image: example.com/app:1 }]
---
apiVersion: v1
kind: Pod
metadata: { name: short-then-forever }
spec:
  nodeSelector: { kubernetes.io/hostname: a }
  tolerations: [{ key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 100 }, { key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute }]
  containers: [{ name: main, image: example.com/app:1 }]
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
