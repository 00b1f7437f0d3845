# The ReplicaSet has adopted the stray pod, and lets it go when its label changes.
kubectl label pod stray app=other --overwrite
kubectl delete deployment web --cascade=foreground
kubectl create namespace team
kubectl create deployment api -n team --image=example.com/app:1.0 --replicas=0
kubectl delete replicaset set
kubectl delete namespace team
