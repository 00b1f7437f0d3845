apiVersion: v1
kind: Pod
metadata:
  name: at-once
spec:
  containers:
    - name: at-once
      image: nginx:1.29
---
apiVersion: v1
kind: Pod
metadata:
  name: five-minutes
spec:
  tolerations:
    - key: maintenance
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  containers:
    - name: five-minutes
      image: nginx:1.29
---
apiVersion: v1
kind: Pod
metadata:
  name: never
spec:
  tolerations:
    - key: maintenance
      operator: Exists
      effect: NoExecute
  containers:
    - name: never
      image: nginx:1.29
