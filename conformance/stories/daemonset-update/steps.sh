kubectl set image daemonset/agent main=example.com/app:2.0
kubectl get pods -o jsonpath='{range .items[*]}{.spec.nodeName}{" "}{.spec.containers[0].image}{"\n"}{end}' | grep -c ':2.0'
# A NoSchedule taint leaves the pod alone, until an update deletes it and nothing replaces it.
kubectl taint nodes node-3 dedicated=db:NoSchedule
kubectl set image daemonset/agent main=example.com/app:3.0
kubectl get pods -o jsonpath='{range .items[*]}{.spec.nodeName}{" "}{.spec.containers[0].image}{"\n"}{end}' | grep -c ':3.0'
kubectl taint nodes node-3 dedicated-
# With OnDelete, a new template replaces nothing.
kubectl patch daemonset agent -p '{"spec":{"updateStrategy":{"type":"OnDelete"}}}'
kubectl set image daemonset/agent main=example.com/app:4.0
kubectl get pods -o jsonpath='{range .items[*]}{.spec.nodeName}{" "}{.spec.containers[0].image}{"\n"}{end}' | grep -c ':4.0'
kubectl delete pods --field-selector spec.nodeName=node-2
kubectl get pods -o jsonpath='{range .items[*]}{.spec.nodeName}{" "}{.spec.containers[0].image}{"\n"}{end}' | grep -c ':4.0'
# A nodeSelector takes pods away whatever the strategy.
kubectl patch daemonset agent -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"node-1"}}}}}'
