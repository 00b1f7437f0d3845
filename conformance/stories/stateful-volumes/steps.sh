sleep 5
kubectl apply -f more.yaml
sleep 5
kubectl get pvc -o custom-columns=N:.metadata.name,V:.spec.volumeName,S:.status.phase
kubectl drain b
kubectl taint node a x:NoExecute
kubectl scale sts db --replicas=1
kubectl uncordon b
kubectl taint node a x-
kubectl get pv -o custom-columns=N:.metadata.name,S:.status.phase
kubectl delete pvc data-db-2
kubectl get pv -o custom-columns=N:.metadata.name,S:.status.phase
kubectl scale sts db --replicas=3
sleep 5
kubectl delete pvc data-db-0 --wait=false
kubectl patch sts db -p '{"spec":{"podManagementPolicy":"Parallel"}}'
kubectl rollout status sts db --timeout=3s
kubectl delete sts db
kubectl get pvc -o name
