apiVersion: v1
kind: Pod
metadata:
  name: not-shortened
spec:
  nodeName: node-1
  tolerations:
    - key: first
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 60
    - key: second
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
  name: not-lengthened
spec:
  nodeName: node-1
  tolerations:
    - key: first
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 60
    - key: second
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 600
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
  name: cancelled
spec:
  nodeName: node-1
  tolerations:
    - key: first
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 60
    - key: second
      operator: Exists
      effect: NoExecute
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
  name: zero-second
spec:
  nodeName: node-1
  tolerations:
    - key: first
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 60
    - key: second
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 0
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
  name: orphaned
spec:
  nodeName: node-2
  containers:
    - name: main
      image: example.com/app:1.0
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
