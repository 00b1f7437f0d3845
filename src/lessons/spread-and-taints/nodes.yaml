apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels:
    topology.kubernetes.io/zone: a
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels:
    topology.kubernetes.io/zone: b
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels:
    topology.kubernetes.io/zone: c
spec:
  taints:
    - key: dedicated
      value: gpu
      effect: NoSchedule
