apiVersion: v1
kind: Node
metadata: { name: tiny, labels: { role: edge } }
status: { capacity: { cpu: '50m' } }
