sleep 3
kubectl apply -f older.yaml
sleep 3
kubectl apply -f young.yaml
kubectl apply -f urgent.yaml
