apiVersion: v1
kind: Pod
metadata:
  name: any-effect
spec:
  tolerations:
    - key: key1
      operator: Equal
      value: value1
  containers:
    - name: any-effect
      image: nginx:1.29
