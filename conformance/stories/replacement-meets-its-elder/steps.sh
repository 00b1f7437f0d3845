# A rollout's new pod comes after the old one has gone, so it takes the same node.
kubectl set image deploy/web main=web:2
# Any other replacement is tried while the old pod still keeps it out of the zone.
kubectl taint node a1 repair:NoExecute
kubectl taint node a1 repair-
kubectl delete pod -l app=web
kubectl drain a1
