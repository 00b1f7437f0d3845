apiVersion: v1
kind: Pod
metadata:
  name: first
spec:
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: solo
  containers:
    - name: first
      image: example.com/first:1.0
      resources:
        requests:
          cpu: "1"
---
apiVersion: v1
kind: Pod
metadata:
  name: second
spec:
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: solo
  containers:
    - name: second
      image: example.com/second:1.0
      resources:
        requests:
          cpu: "1"
---
apiVersion: v1
kind: Pod
metadata:
  name: in-zone
spec:
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: zonal
  containers:
    - name: in-zone
      image: example.com/in-zone:1.0
---
apiVersion: v1
kind: Pod
metadata:
  name: out-of-zone
spec:
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: zonal
  nodeSelector:
    topology.kubernetes.io/zone: a
  containers:
    - name: out-of-zone
      image: example.com/out-of-zone:1.0
---
apiVersion: v1
kind: Pod
metadata:
  name: no-volume
spec:
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: local
  containers:
    - name: no-volume
      image: example.com/no-volume:1.0
