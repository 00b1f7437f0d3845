apiVersion: v1
kind: Pod
metadata:
  generateName: task-
spec:
  containers:
    - name: main
      image: example.com/app:1.0
