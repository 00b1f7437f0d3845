apiVersion: v1
kind: Node
metadata:
  name: spot-3
  labels:
    capacity: spot
spec:
  taints:
    - key: capacity
      value: spot
      effect: NoSchedule
status:
  capacity:
    cpu: "2"
    memory: 8Gi
