kubectl run extra --image=example.com/extra:1.0
kubectl get resourcequota team -o jsonpath='{.status.used}'
kubectl scale deployment web --replicas=2
kubectl run extra --image=example.com/extra:1.0
kubectl patch resourcequota team -p '{"spec":{"hard":{"pods":"1"}}}'
kubectl get resourcequota team -o jsonpath='{.status.used}'
kubectl run another --image=example.com/extra:1.0
