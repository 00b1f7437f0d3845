# Spot nodes are cheap, and can vanish at any time. They are tainted, so
# only work that opts in runs there. `batch` opts in with a toleration, and
# insists on them with node affinity.

# `batch` grows, and the spot nodes are full. The two new pods wait, though
# `on-demand-1` has room: the affinity is what stops them from running at
# full price.
# @show pod/batch-vn22w8s7p2-k95hc
kubectl scale deployment batch --replicas=6

# Another spot node joins, with the same taint and label, and takes both.
# @show node/spot-3
kubectl apply -f spot-3.yaml

# With `batch` finished, the spot nodes stand empty.
# @show node/spot-1
kubectl scale deployment batch --replicas=0

# Even so, `web` grows only on `on-demand-1`. It never opted in.
# @show pod/web-zbh4zld5f6-v86kl
kubectl scale deployment web --replicas=5
