apiVersion: v1
kind: Node
metadata: { name: a, labels: { disk: ssd } }
spec: { taints: [{ key: team, value: x, effect: NoSchedule }] }
status: { capacity: { cpu: '4' } }
---
apiVersion: v1
kind: Node
metadata: { name: b }
spec: { taints: [{ key: team, value: z, effect: NoSchedule }] }
status: { capacity: { cpu: '8' } }
---
apiVersion: v1
kind: Node
metadata: { name: c }
status: { capacity: { cpu: '2' } }
---
apiVersion: v1
kind: Pod
metadata: { name: waits }
spec:
  containers: [{ name: main, image: example.com/app:1, resources: { requests: { cpu: 3 } } }]
---
apiVersion: v1
kind: Pod
metadata: { name: gated }
spec:
  schedulingGates: [{ name: one }, { name: two }]
  containers: [{ name: main, image: example.com/app:1, resources: { requests: { cpu: 100m } } }]
---
apiVersion: v1
kind: Pod
metadata: { name: zero }
spec:
  nodeSelector: { kubernetes.io/hostname: c }
  tolerations: [{ key: x, operator: Exists, effect: NoExecute, tolerationSeconds: 0 }]
  containers: [{ name: main, image: example.com/app:1 }]
---
apiVersion: v1
kind: Pod
metadata: { name: negative }
spec:
  nodeSelector: { kubernetes.io/hostname: c }
  tolerations: [{ key: x, operator: Exists, effect: NoExecute, tolerationSeconds: -5 }]
  containers: [{ name: main, image: example.com/app:1 }]
---
apiVersion: v1
kind: Pod
metadata: { name: extended }
spec:
  nodeSelector: { kubernetes.io/hostname: c }
  tolerations: [{ key: x, operator: Exists, effect: NoExecute, tolerationSeconds: 30 }]
  containers: [{ name: main, image: example.com/app:1 }]
---
apiVersion: v1
kind: Pod
metadata: { name: rescued }
spec:
  nodeSelector: { kubernetes.io/hostname: c }
  tolerations: [{ key: x, operator: Exists, effect: NoExecute, tolerationSeconds: 30 }]
  containers: [{ name: main, image: example.com/app:1 }]
---
apiVersion: v1
kind: Pod
metadata: { name: by-value }
spec:
  nodeSelector: { kubernetes.io/hostname: c }
  tolerations: [{ key: x, value: "1", effect: NoExecute }]
  containers: [{ name: main, image: example.com/app:1 }]
---
apiVersion: v1
kind: Pod
metadata: { name: other-scheduler }
spec:
  schedulerName: mine
  containers: [{ name: main, image: example.com/app:1 }]
