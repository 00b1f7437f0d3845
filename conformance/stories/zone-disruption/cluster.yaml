apiVersion: v1
kind: Node
metadata:
  name: a-1
  labels:
    topology.kubernetes.io/zone: a
---
apiVersion: v1
kind: Node
metadata:
  name: a-2
  labels:
    topology.kubernetes.io/zone: a
---
apiVersion: v1
kind: Node
metadata:
  name: a-3
  labels:
    topology.kubernetes.io/zone: a
---
apiVersion: v1
kind: Node
metadata:
  name: a-4
  labels:
    topology.kubernetes.io/zone: a
---
apiVersion: v1
kind: Node
metadata:
  name: b-1
  labels:
    topology.kubernetes.io/zone: b
---
apiVersion: v1
kind: Node
metadata:
  name: b-2
  labels:
    topology.kubernetes.io/zone: b
---
apiVersion: v1
kind: Node
metadata:
  name: b-3
  labels:
    topology.kubernetes.io/zone: b
