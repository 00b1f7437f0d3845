apiVersion: v1
kind: Node
metadata:
  name: on-demand-1
status:
  capacity:
    cpu: "8"
    memory: 32Gi
---
apiVersion: v1
kind: Node
metadata:
  name: spot-1
  labels:
    capacity: spot
spec:
  taints:
    - key: capacity
      value: spot
      effect: NoSchedule
status:
  capacity:
    cpu: "8"
    memory: 32Gi
