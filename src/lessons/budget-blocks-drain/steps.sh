# `web` has two pods, and a disruption budget which says that two must be up
# at all times.

# That leaves no disruption to allow.
kubectl get poddisruptionbudget web

# The drain cordons the node, asks to evict the pod, is refused, and asks
# again until its time runs out.
# @show node/node-1
kubectl drain node-1 --timeout=20s

# A third pod gives the budget one to spare. It starts on `node-2`, since
# `node-1` is still cordoned.
kubectl scale deployment web --replicas=3

# Now the eviction is allowed, and `node-1` is emptied without `web` ever
# dropping below two.
# @show node/node-1
kubectl drain node-1 --timeout=20s
