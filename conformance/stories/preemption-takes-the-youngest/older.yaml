apiVersion: v1
kind: Pod
metadata:
  name: older
spec:
  nodeSelector:
    kubernetes.io/hostname: node-3
  containers:
    - name: older
      image: example.com/older:1.0
      resources:
        requests:
          cpu: "3"
