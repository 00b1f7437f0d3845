apiVersion: v1
kind: Node
metadata:
  name: node-1
spec:
  taints:
    - key: key1
      value: value1
      effect: NoExecute
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
spec:
  taints:
    - key: key2
      value: value2
      effect: NoSchedule
