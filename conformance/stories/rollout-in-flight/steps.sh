# The new pods fit nowhere, so the rollout stands still, and a change of size is shared between the two sets.
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'
kubectl scale deployment web --replicas=15
kubectl scale deployment web --replicas=6
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"nvme"}}}}}'
kubectl label node node-1 disk=nvme
