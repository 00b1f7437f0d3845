apiVersion: v1
kind: Pod
metadata:
  name: in-a
spec:
  nodeName: a-1
  tolerations:
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 5
  containers:
    - name: main
      image: example.com/app:1.0
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
---
apiVersion: v1
kind: Pod
metadata:
  name: in-b
spec:
  nodeName: b-1
  tolerations:
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 5
  containers:
    - name: main
      image: example.com/app:1.0
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
