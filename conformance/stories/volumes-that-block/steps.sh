sleep 20
kubectl delete pod first
