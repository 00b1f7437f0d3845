apiVersion: v1
kind: Node
metadata: { name: b, labels: { new: label } }
spec: { taints: [{ key: other, effect: PreferNoSchedule }] }
status: { capacity: { cpu: '8' } }
