apiVersion: v1
kind: Node
metadata:
  name: node-1
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
---
apiVersion: v1
kind: Node
metadata:
  name: node-4
---
apiVersion: v1
kind: Node
metadata:
  name: node-5
---
apiVersion: v1
kind: Node
metadata:
  name: node-6
---
apiVersion: v1
kind: Node
metadata:
  name: node-7
---
apiVersion: v1
kind: Node
metadata:
  name: node-8
---
apiVersion: v1
kind: Node
metadata:
  name: node-9
---
apiVersion: v1
kind: Node
metadata:
  name: node-10
---
apiVersion: v1
kind: Node
metadata:
  name: node-11
---
apiVersion: v1
kind: Node
metadata:
  name: node-12
---
apiVersion: v1
kind: Node
metadata:
  name: node-13
---
apiVersion: v1
kind: Node
metadata:
  name: node-14
---
apiVersion: v1
kind: Node
metadata:
  name: node-15
---
apiVersion: v1
kind: Node
metadata:
  name: node-16
---
apiVersion: v1
kind: Node
metadata:
  name: node-17
---
apiVersion: v1
kind: Node
metadata:
  name: node-18
---
apiVersion: v1
kind: Node
metadata:
  name: node-19
---
apiVersion: v1
kind: Node
metadata:
  name: node-20
---
apiVersion: v1
kind: Node
metadata:
  name: node-21
---
apiVersion: v1
kind: Node
metadata:
  name: node-22
---
apiVersion: v1
kind: Node
metadata:
  name: node-23
---
apiVersion: v1
kind: Node
metadata:
  name: node-24
---
apiVersion: v1
kind: Node
metadata:
  name: node-25
---
apiVersion: v1
kind: Node
metadata:
  name: node-26
---
apiVersion: v1
kind: Node
metadata:
  name: node-27
---
apiVersion: v1
kind: Node
metadata:
  name: node-28
---
apiVersion: v1
kind: Node
metadata:
  name: node-29
---
apiVersion: v1
kind: Node
metadata:
  name: node-30
---
apiVersion: v1
kind: Node
metadata:
  name: node-31
---
apiVersion: v1
kind: Node
metadata:
  name: node-32
---
apiVersion: v1
kind: Node
metadata:
  name: node-33
---
apiVersion: v1
kind: Node
metadata:
  name: node-34
---
apiVersion: v1
kind: Node
metadata:
  name: node-35
---
apiVersion: v1
kind: Node
metadata:
  name: node-36
---
apiVersion: v1
kind: Node
metadata:
  name: node-37
---
apiVersion: v1
kind: Node
metadata:
  name: node-38
---
apiVersion: v1
kind: Node
metadata:
  name: node-39
---
apiVersion: v1
kind: Node
metadata:
  name: node-40
---
apiVersion: v1
kind: Node
metadata:
  name: node-41
---
apiVersion: v1
kind: Node
metadata:
  name: node-42
---
apiVersion: v1
kind: Node
metadata:
  name: node-43
---
apiVersion: v1
kind: Node
metadata:
  name: node-44
---
apiVersion: v1
kind: Node
metadata:
  name: node-45
---
apiVersion: v1
kind: Node
metadata:
  name: node-46
---
apiVersion: v1
kind: Node
metadata:
  name: node-47
---
apiVersion: v1
kind: Node
metadata:
  name: node-48
---
apiVersion: v1
kind: Node
metadata:
  name: node-49
---
apiVersion: v1
kind: Node
metadata:
  name: node-50
---
apiVersion: v1
kind: Node
metadata:
  name: node-51
---
apiVersion: v1
kind: Node
metadata:
  name: node-52
