apiVersion: v1
kind: Pod
metadata:
  name: no-operator
spec:
  tolerations:
    - key: key2
      effect: NoSchedule
  containers:
    - name: no-operator
      image: nginx:1.29
