apiVersion: v1
kind: Pod
metadata:
  name: patient
spec:
  tolerations:
    - key: maintenance
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 60
  containers:
    - name: patient
      image: nginx:1.29
