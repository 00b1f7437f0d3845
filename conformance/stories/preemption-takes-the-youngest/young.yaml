apiVersion: v1
kind: Pod
metadata:
  name: young
spec:
  nodeSelector:
    kubernetes.io/hostname: node-2
  containers:
    - name: young
      image: example.com/young:1.0
      resources:
        requests:
          cpu: "3"
