kubectl apply -f port.yaml
kubectl patch ds agent -p '{"spec":{"template":{"spec":{"priorityClassName":"high"}}}}'
sim condition a NetworkUnavailable=True
kubectl delete pods -l app=agent
kubectl delete pods -l app=ports
kubectl delete ds ports
sim condition a NetworkUnavailable=False
sim condition b Ready=False
sleep 10
kubectl rollout restart ds agent
kubectl cordon b
sim condition b Ready=True
kubectl scale ds agent --replicas=2
kubectl rollout status ds agent --timeout=5s
