apiVersion: v1
kind: Node
metadata:
  name: a
  labels:
    pool: x
    tier: first
status:
  capacity:
    cpu: "4"
    memory: 16Gi
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels:
    pool: x
status:
  capacity:
    cpu: "8"
    memory: 32Gi
---
apiVersion: v1
kind: Node
metadata:
  name: c
status:
  capacity:
    cpu: "16"
    memory: 64Gi
