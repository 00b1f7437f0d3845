apiVersion: v1
kind: Pod
metadata:
  name: logger
spec:
  containers:
    - name: logger
      image: example.com/logger:1.0
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
---
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: nginx:1.29
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
