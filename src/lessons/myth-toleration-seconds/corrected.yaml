apiVersion: v1
kind: Pod
metadata:
  name: visitor
spec:
  tolerations:
    - key: team
      operator: Equal
      value: data
      effect: NoSchedule
    - key: team
      operator: Equal
      value: data
      effect: NoExecute
      tolerationSeconds: 30
  containers:
    - name: visitor
      image: nginx:1.29
