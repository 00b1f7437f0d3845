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
    cpu: "4"
    memory: 16Gi
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
status:
  capacity:
    cpu: "16"
    memory: 64Gi
