# Only node-2 has room for a new pod beside the old one.
kubectl set image daemonset/agent main=example.com/app:2.0
kubectl get pods -o jsonpath='{range .items[*]}{.spec.nodeName}{" "}{.spec.containers[0].image}{"\n"}{end}' | grep -c ':2.0'
kubectl get daemonset agent -o jsonpath='{.status.desiredNumberScheduled} {.status.numberReady} {.status.updatedNumberScheduled}'
kubectl delete pods --field-selector spec.nodeName=node-1
kubectl get pods -o jsonpath='{range .items[*]}{.spec.nodeName}{" "}{.spec.containers[0].image}{"\n"}{end}' | grep -c ':2.0'
