apiVersion: v1
kind: Node
metadata:
  name: silent-1
  labels:
    topology.kubernetes.io/zone: a
---
apiVersion: v1
kind: Node
metadata:
  name: silent-2
  labels:
    topology.kubernetes.io/zone: a
---
apiVersion: v1
kind: Node
metadata:
  name: silent-3
  labels:
    topology.kubernetes.io/zone: a
---
apiVersion: v1
kind: Node
metadata:
  name: silent-4
  labels:
    topology.kubernetes.io/zone: a
---
apiVersion: v1
kind: Node
metadata:
  name: first
  labels:
    topology.kubernetes.io/zone: a
---
apiVersion: v1
kind: Node
metadata:
  name: second
  labels:
    topology.kubernetes.io/zone: a
---
apiVersion: v1
kind: Node
metadata:
  name: third
  labels:
    topology.kubernetes.io/zone: a
---
apiVersion: v1
kind: Node
metadata:
  name: elsewhere
  labels:
    topology.kubernetes.io/zone: b
