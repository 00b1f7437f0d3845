apiVersion: v1
kind: Pod
metadata:
  name: report
spec:
  containers:
    - name: report
      image: example.com/report:1.0
      resources:
        requests:
          cpu: "2"
          memory: 2Gi
