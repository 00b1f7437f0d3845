apiVersion: v1
kind: Node
metadata:
  name: gpu-1
spec:
  taints:
    - key: nvidia.com/gpu
      value: present
      effect: NoSchedule
status:
  capacity:
    cpu: "8"
    memory: 32Gi
    nvidia.com/gpu: "1"
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
