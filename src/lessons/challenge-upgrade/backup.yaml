apiVersion: apps/v1
kind: Deployment
metadata:
  name: etcd-backup
spec:
  replicas: 1
  selector:
    matchLabels:
      app: etcd-backup
  template:
    metadata:
      labels:
        app: etcd-backup
    spec:
      nodeSelector:
        node-role.kubernetes.io/master: ""
      tolerations:
        - key: node-role.kubernetes.io/master
          operator: Exists
          effect: NoSchedule
      containers:
        - name: etcd-backup
          image: example.com/etcd-backup:1.0
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
