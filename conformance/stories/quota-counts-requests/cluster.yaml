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
    requests.cpu: "2"
    requests.memory: 2Gi
