apiVersion: v1
kind: Pod
metadata:
  name: checkout
spec:
  priorityClassName: urgent
  containers:
    - name: checkout
      image: example.com/checkout:1.0
      resources:
        requests:
          cpu: "2"
          memory: 2Gi
