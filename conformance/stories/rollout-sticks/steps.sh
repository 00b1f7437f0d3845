kubectl rollout restart deployment/web
kubectl rollout status deployment/web --timeout=5s
kubectl rollout status deployment/web
kubectl patch deployment web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
kubectl rollout status deployment/web --watch=false
kubectl taint nodes c gpu:NoSchedule
# Which of three like pods goes first is otherwise left to chance.
kubectl annotate pods -l app=web --field-selector spec.nodeName=c controller.kubernetes.io/pod-deletion-cost=-1
kubectl set image deployment web '*=example.com/app:2.0'
kubectl patch deployment web -p '{"spec":{"paused":true}}'
kubectl rollout restart deployment web
kubectl scale deployment web --replicas=4
kubectl patch deployment web -p '{"spec":{"paused":false}}'
kubectl apply -f v2.yaml
kubectl apply -f v2.yaml
kubectl apply -f v3.yaml
kubectl scale deployment web --replicas=0 --current-replicas=5
kubectl delete -f v2.yaml
kubectl delete -f v2.yaml
kubectl delete -f v2.yaml --ignore-not-found
