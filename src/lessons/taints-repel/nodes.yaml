apiVersion: v1
kind: Node
metadata:
  name: gpu-1
spec:
  taints:
    - key: dedicated
      value: gpu
      effect: NoSchedule
status:
  capacity:
    cpu: "8"
    memory: 32Gi
---
apiVersion: v1
kind: Node
metadata:
  name: db-1
spec:
  taints:
    - key: dedicated
      value: database
      effect: NoSchedule
status:
  capacity:
    cpu: "4"
    memory: 16Gi
