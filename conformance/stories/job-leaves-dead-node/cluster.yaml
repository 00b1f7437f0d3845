apiVersion: v1
kind: Node
metadata: { name: big }
status: { allocatable: { cpu: '16', memory: 64Gi } }
---
apiVersion: v1
kind: Node
metadata: { name: small }
---
apiVersion: batch/v1
kind: Job
metadata: { name: batch }
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{ name: main, image: batch, resources: { requests: { cpu: '1', memory: 4Gi } } }]
