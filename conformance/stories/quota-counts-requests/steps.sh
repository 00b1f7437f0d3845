kubectl run first --image=example.com/app:1.0
kubectl apply -f range.yaml
kubectl run first --image=example.com/app:1.0
kubectl run second --image=example.com/app:1.0
kubectl get resourcequota team -o jsonpath='{.status.used}'
kubectl delete pod first
kubectl run second --image=example.com/app:1.0
