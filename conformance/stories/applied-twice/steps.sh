kubectl apply -f again.yaml
kubectl apply -f again.yaml
