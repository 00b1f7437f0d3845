apiVersion: v1
kind: Pod
metadata:
  name: impatient
spec:
  tolerations:
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 30
  containers:
    - name: impatient
      image: nginx:1.29
