apiVersion: v1
kind: Pod
metadata:
  name: one-of-two
spec:
  tolerations:
    - key: team
      operator: Equal
      value: data
      effect: NoSchedule
  containers:
    - name: one-of-two
      image: nginx:1.29
---
apiVersion: v1
kind: Pod
metadata:
  name: both
spec:
  tolerations:
    - key: team
      operator: Equal
      value: data
      effect: NoSchedule
    - key: disk
      operator: Equal
      value: local
      effect: NoSchedule
  containers:
    - name: both
      image: nginx:1.29
