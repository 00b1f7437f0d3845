kubectl label node c role=edge
kubectl taint node a later:NoSchedule
kubectl delete pods -l app=edge --field-selector spec.nodeName=a
kubectl get ds
kubectl label node a role-
kubectl taint node b gpu-
kubectl apply -f tiny.yaml
kubectl get ds
kubectl taint node b gpu:NoExecute
kubectl apply -f port.yaml
kubectl cordon c
kubectl delete pods -l app=all --field-selector spec.nodeName=c
kubectl patch ds all --type=json -p '[{"op":"remove","path":"/spec/template/spec/tolerations"}]'
kubectl get ds
kubectl delete ds net
kubectl taint nodes --all later:NoSchedule --overwrite
kubectl rollout restart ds edge
kubectl get ds
kubectl rollout status ds edge --timeout=3s
kubectl drain c --ignore-daemonsets
kubectl delete ds edge --cascade=orphan
kubectl drain c --ignore-daemonsets
