apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels:
    topology.kubernetes.io/zone: a
status:
  capacity:
    cpu: "8"
    memory: 32Gi
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels:
    topology.kubernetes.io/zone: b
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: local
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: solo
spec:
  storageClassName: manual
  accessModes:
    - ReadWriteOncePod
  capacity:
    storage: 1Gi
  csi:
    driver: example.com
    volumeHandle: solo
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: zonal
  labels:
    topology.kubernetes.io/zone: b
spec:
  storageClassName: manual
  accessModes:
    - ReadWriteOnce
  capacity:
    storage: 1Gi
  csi:
    driver: example.com
    volumeHandle: zonal
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: solo
spec:
  storageClassName: manual
  volumeName: solo
  accessModes:
    - ReadWriteOncePod
  resources:
    requests:
      storage: 1Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: zonal
spec:
  storageClassName: manual
  volumeName: zonal
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: local
spec:
  storageClassName: local
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
