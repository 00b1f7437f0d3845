kubectl get pdb -o custom-columns=NAME:.metadata.name,ALLOWED:.status.disruptionsAllowed,HEALTHY:.status.currentHealthy,DESIRED:.status.desiredHealthy,EXPECTED:.status.expectedPods
kubectl drain node-2 --force --ignore-daemonsets --timeout=8s
kubectl drain node-3 --force --ignore-daemonsets --timeout=8s
# A kubelet that reports Ready=False leaves its pods as they are.
sim condition node-1 Ready=False
sleep 15
kubectl get pod db-0 -o jsonpath='{.status.conditions[?(@.type=="Ready")].status}'
kubectl get pdb -o custom-columns=NAME:.metadata.name,ALLOWED:.status.disruptionsAllowed,HEALTHY:.status.currentHealthy,DESIRED:.status.desiredHealthy,EXPECTED:.status.expectedPods
