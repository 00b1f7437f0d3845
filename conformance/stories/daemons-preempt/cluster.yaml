apiVersion: v1
kind: Node
metadata:
  name: a
status:
  capacity:
    cpu: "2"
    memory: 8Gi
---
apiVersion: v1
kind: Node
metadata:
  name: b
status:
  capacity:
    cpu: "4"
    memory: 16Gi
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: high
value: 1000
---
apiVersion: v1
kind: Pod
metadata:
  name: big-a
spec:
  containers:
    - name: main
      image: example.com/app:1.0
      resources:
        requests:
          cpu: "2"
  nodeSelector:
    kubernetes.io/hostname: a
---
apiVersion: v1
kind: Pod
metadata:
  name: big-b
spec:
  containers:
    - name: main
      image: example.com/app:1.0
      resources:
        requests:
          cpu: "3"
  nodeSelector:
    kubernetes.io/hostname: b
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
              cpu: 1500m
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: ports
spec:
  selector:
    matchLabels:
      app: ports
  template:
    metadata:
      labels:
        app: ports
    spec:
      containers:
        - name: main
          image: example.com/app:1.0
          ports:
            - containerPort: 80
      hostNetwork: true
