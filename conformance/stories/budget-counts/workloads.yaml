apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: percent
spec:
  minAvailable: 50%
  selector:
    matchLabels:
      app: web
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bare
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: bare
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: daemons
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: agent
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: one
spec:
  minAvailable: 0
  selector:
    matchLabels:
      app: twice
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: two
spec:
  minAvailable: 0
  selector:
    matchLabels:
      app: twice
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: stateful
spec:
  maxUnavailable: 30%
  selector:
    matchLabels:
      app: db
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: empty
spec:
  selector:
    matchLabels:
      app: web
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      nodeSelector:
        kubernetes.io/hostname: node-1
      containers:
        - name: main
          image: example.com/app:1.0
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  replicas: 4
  serviceName: db
  selector:
    matchLabels:
      app: db
  template:
    metadata:
      labels:
        app: db
    spec:
      nodeSelector:
        kubernetes.io/hostname: node-1
      containers:
        - name: main
          image: example.com/app:1.0
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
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
              cpu: 250m
              memory: 256Mi
---
apiVersion: v1
kind: Pod
metadata:
  name: bare
  labels:
    app: bare
spec:
  nodeSelector:
    kubernetes.io/hostname: node-2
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
  name: twice
  labels:
    app: twice
spec:
  nodeSelector:
    kubernetes.io/hostname: node-3
  containers:
    - name: main
      image: example.com/app:1.0
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
