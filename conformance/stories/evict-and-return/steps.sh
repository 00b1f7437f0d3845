kubectl taint node a x:NoExecute
sleep 25
kubectl taint node a x:NoSchedule
sleep 35
kubectl taint node a x:NoSchedule-
kubectl taint node a x-
kubectl get job batch -o jsonpath='{.status.failed} {.status.conditions[*].type}'
kubectl create job manual --image=example.com/app:1.0
kubectl patch job manual -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
kubectl patch job manual -p '{"spec":{"parallelism":3}}'
kubectl scale job manual --replicas=2
kubectl delete jobs --all
