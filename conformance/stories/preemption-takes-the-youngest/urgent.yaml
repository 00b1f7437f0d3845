apiVersion: v1
kind: Pod
metadata:
  name: urgent
spec:
  priorityClassName: high
  containers:
    - name: urgent
      image: example.com/urgent:1.0
      resources:
        requests:
          cpu: "3"
