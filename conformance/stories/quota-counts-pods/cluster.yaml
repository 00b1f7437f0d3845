apiVersion: v1
kind: Node
metadata:
  name: node-1
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
spec:
  hard:
    pods: "3"
