apiVersion: v1
kind: Node
metadata:
  name: node-1
spec:
  taints:
    - key: team
      value: data
      effect: NoSchedule
