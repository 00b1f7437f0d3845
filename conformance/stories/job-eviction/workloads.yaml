apiVersion: batch/v1
kind: Job
metadata:
  name: patient
spec:
  backoffLimit: 1
  template:
    metadata:
      labels:
        app: patient
    spec:
      restartPolicy: Never
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions:
                  - key: kubernetes.io/hostname
                    operator: In
                    values:
                      - node-1
      containers:
        - name: main
          image: example.com/app:1.0
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
---
apiVersion: batch/v1
kind: Job
metadata:
  name: strict
spec:
  backoffLimit: 0
  template:
    metadata:
      labels:
        app: strict
    spec:
      restartPolicy: Never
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
apiVersion: batch/v1
kind: Job
metadata:
  name: paused
spec:
  parallelism: 2
  completions: 4
  template:
    metadata:
      labels:
        app: paused
    spec:
      restartPolicy: Never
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
apiVersion: batch/v1
kind: Job
metadata:
  name: indexed
spec:
  parallelism: 2
  completions: 3
  completionMode: Indexed
  template:
    metadata:
      labels:
        app: indexed
    spec:
      restartPolicy: Never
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
apiVersion: batch/v1
kind: CronJob
metadata:
  name: yearly
spec:
  schedule: 0 0 1 7 *
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          nodeSelector:
            kubernetes.io/hostname: node-2
          containers:
            - name: main
              image: example.com/app:1.0
              resources:
                requests:
                  cpu: 250m
                  memory: 256Mi
