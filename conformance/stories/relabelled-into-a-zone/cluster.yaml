apiVersion: v1
kind: Node
metadata: { name: well, labels: { topology.kubernetes.io/zone: one } }
status: { capacity: { cpu: '4' } }
---
apiVersion: v1
kind: Node
metadata: { name: also-well, labels: { topology.kubernetes.io/zone: two } }
status: { capacity: { cpu: '5' } }
---
apiVersion: v1
kind: Node
metadata: { name: well-too, labels: { topology.kubernetes.io/zone: two } }
status: { capacity: { cpu: '6' } }
---
apiVersion: v1
kind: Node
metadata: { name: fine, labels: { topology.kubernetes.io/zone: two } }
status: { capacity: { cpu: '7' } }
---
apiVersion: v1
kind: Node
metadata: { name: fit, labels: { topology.kubernetes.io/zone: two } }
status: { capacity: { cpu: '8' } }
---
apiVersion: v1
kind: Node
metadata: { name: down-1, labels: { topology.kubernetes.io/zone: own-1 } }
status: { capacity: { cpu: '9' } }
---
apiVersion: v1
kind: Node
metadata: { name: down-2, labels: { topology.kubernetes.io/zone: own-2 } }
status: { capacity: { cpu: '10' } }
---
apiVersion: v1
kind: Node
metadata: { name: down-3, labels: { topology.kubernetes.io/zone: own-3 } }
status: { capacity: { cpu: '11' } }
---
apiVersion: v1
kind: Node
metadata: { name: late, labels: { topology.kubernetes.io/zone: two } }
status: { capacity: { cpu: '3' } }
---
apiVersion: v1
kind: Node
metadata: { name: sound, labels: { topology.kubernetes.io/zone: two } }
status: { capacity: { cpu: '2' } }
---
apiVersion: v1
kind: Node
metadata: { name: whole, labels: { topology.kubernetes.io/zone: two } }
status: { capacity: { cpu: '1' } }
