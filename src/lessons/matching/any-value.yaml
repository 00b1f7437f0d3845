apiVersion: v1
kind: Pod
metadata:
  name: any-value
spec:
  tolerations:
    - key: key2
      operator: Exists
      effect: NoSchedule
  containers:
    - name: any-value
      image: nginx:1.29
