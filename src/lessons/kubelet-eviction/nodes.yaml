apiVersion: v1
kind: Node
metadata:
  name: node-1
status:
  capacity:
    ephemeral-storage: 20Gi
