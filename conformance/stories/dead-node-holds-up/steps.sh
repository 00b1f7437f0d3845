sim stop a
sleep 80
# A Job that has failed does not end while its pod is Terminating.
kubectl get job strict -o jsonpath='{.status.conditions[*].type}'
# The DaemonSet deletes its pod on the dead node first, and then waits for it.
kubectl set image daemonset/agent main=example.com/app:2
kubectl get pods -l app=agent -o jsonpath='{.items[*].spec.containers[0].image}'
kubectl delete pods -l app=agent --field-selector spec.nodeName=a --force
kubectl get pods -l app=agent -o jsonpath='{.items[*].spec.containers[0].image}'
sim start a
kubectl get job strict -o jsonpath='{.status.conditions[*].type}'
