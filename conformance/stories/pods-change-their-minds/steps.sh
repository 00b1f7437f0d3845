kubectl patch pod waits --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"team","value":"x"}}]'
kubectl patch pod gated -p '{"spec":{"nodeSelector":{"disk":"ssd"}}}'
kubectl patch pod gated --type=json -p '[{"op":"remove","path":"/spec/schedulingGates/0"}]'
kubectl get pods
kubectl patch pod gated --type=merge -p '{"spec":{"schedulingGates":null}}'
kubectl patch pod gated -p '{"spec":{"tolerations":[{"operator":"Exists"}]}}'
kubectl taint node a team=w:NoSchedule --overwrite
kubectl patch node a --type=json -p '[{"op":"remove","path":"/spec/taints/0"}]'
kubectl taint node c x=1:NoExecute
kubectl patch pod extended --type=json -p '[{"op":"replace","path":"/spec/tolerations/0/tolerationSeconds","value":3000}]'
kubectl patch pod rescued --type=json -p '[{"op":"remove","path":"/spec/tolerations/0/tolerationSeconds"}]'
sleep 40
kubectl taint node c x=2:NoExecute --overwrite
kubectl apply -f late.yaml
sleep 30
kubectl label node a disk-
kubectl cordon b
kubectl apply -f b.yaml
kubectl get node b -o jsonpath='{.spec.unschedulable} {.spec.taints[*].key}'
kubectl taint node b node.kubernetes.io/unschedulable-
kubectl uncordon b
kubectl taint node b node.kubernetes.io/unschedulable:NoSchedule node.kubernetes.io/memory-pressure:NoExecute
