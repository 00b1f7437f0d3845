apiVersion: v1
kind: Node
metadata:
  name: a
status:
  capacity:
    cpu: "16"
    memory: 64Gi
---
apiVersion: v1
kind: Node
metadata:
  name: b
status:
  capacity:
    cpu: "2"
    memory: 8Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: main
          image: example.com/app:1.0
          resources:
            requests:
              cpu: "1"
      tolerations:
        - key: x
          operator: Exists
          effect: NoExecute
          tolerationSeconds: 20
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  replicas: 2
  selector:
    matchLabels:
      app: db
  template:
    metadata:
      labels:
        app: db
    spec:
      containers:
        - name: main
          image: example.com/app:1.0
          resources:
            requests:
              cpu: 100m
      nodeSelector:
        kubernetes.io/hostname: a
      tolerations:
        - key: x
          operator: Exists
          effect: NoExecute
          tolerationSeconds: 20
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
spec:
  selector:
    matchLabels:
      app: agent
  template:
    metadata:
      labels:
        app: agent
    spec:
      containers:
        - name: main
          image: example.com/app:1.0
          resources:
            requests:
              cpu: 100m
      tolerations:
        - key: x
          operator: Exists
          effect: NoExecute
          tolerationSeconds: 20
---
apiVersion: batch/v1
kind: Job
metadata:
  name: batch
spec:
  backoffLimit: 0
  template:
    spec:
      containers:
        - name: main
          image: example.com/app:1.0
          resources:
            requests:
              cpu: 100m
      restartPolicy: Never
      nodeSelector:
        kubernetes.io/hostname: a
      tolerations:
        - key: x
          operator: Exists
          effect: NoExecute
          tolerationSeconds: 20
