apiVersion: v1
kind: Node
metadata:
  name: x86-1
status:
  capacity:
    cpu: "4"
    memory: 16Gi
---
apiVersion: v1
kind: Node
metadata:
  name: arm-1
  labels:
    kubernetes.io/arch: arm64
spec:
  taints:
    - key: kubernetes.io/arch
      value: arm64
      effect: NoSchedule
status:
  capacity:
    cpu: "8"
    memory: 32Gi
