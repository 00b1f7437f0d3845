kubectl taint nodes c -l pool=x selected:NoSchedule
kubectl taint nodes c --all everywhere:NoSchedule
kubectl label nodes a pool- longer-than-pool=x
kubectl label nodes a tier=1
kubectl label nodes a tier=1 --overwrite
kubectl label nodes a tier- --overwrite
kubectl label nodes b pool- p=x
kubectl delete priorityclass system-node-critical
kubectl run keep --image=example.com/app:1.0
kubectl delete -f nameless.yaml
kubectl label -f nameless.yaml x=y
kubectl apply -f nameless.yaml
kubectl delete pod ''
