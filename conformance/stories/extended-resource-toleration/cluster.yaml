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
    nvidia.com/gpu: "1"
