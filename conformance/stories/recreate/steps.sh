kubectl set image deployment/web main=example.com/app:2.0
kubectl get pods -o jsonpath='{range .items[*]}{.spec.nodeName}{" "}{.spec.containers[0].image}{"\n"}{end}' | grep -c ':2.0'
# The old pods cannot end on a silent node, so no new one is made.
sim stop node-1
kubectl set image deployment/web main=example.com/app:3.0
sim start node-1
kubectl get pods -o jsonpath='{range .items[*]}{.spec.nodeName}{" "}{.spec.containers[0].image}{"\n"}{end}' | grep -c ':3.0'
