# An ordered set waits for each pod, and a parallel one for none.
kubectl scale statefulset db --replicas=6
kubectl scale statefulset db --replicas=3
kubectl scale statefulset cache --replicas=1
kubectl patch statefulset db -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":2}}}}'
kubectl set image statefulset/db main=example.com/app:2.0
kubectl delete pod db-0
kubectl get pods -o jsonpath='{range .items[*]}{.spec.nodeName}{" "}{.spec.containers[0].image}{"\n"}{end}' | grep -c ':2.0'
# An update that cannot be placed stops at the last pod.
kubectl patch statefulset db -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":0}},"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'
kubectl label node node-1 disk=ssd
kubectl get pods -o jsonpath='{range .items[*]}{.spec.nodeName}{" "}{.spec.containers[0].image}{"\n"}{end}' | grep -c ':2.0'
