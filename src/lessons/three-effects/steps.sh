# Three plain nodes, with one `web` pod on each. Each node is about to get
# the same taint with a different effect, and no pod tolerates it.

# PreferNoSchedule asks the scheduler to look elsewhere first. The pod that
# already runs on `node-1` stays.
# @show node/node-1
kubectl taint nodes node-1 team=data:PreferNoSchedule

# NoSchedule refuses new pods outright. It, too, leaves the running pod
# alone.
# @show node/node-2
kubectl taint nodes node-2 team=data:NoSchedule

# So a new pod avoids `node-1`, may not use `node-2`, and goes to `node-3`.
# @show pod/first
kubectl run first --image=nginx:1.29

# Only NoExecute acts on running pods: both pods on `node-3` are evicted.
# The Deployment replaces its pod. Nothing owns `first`, so it is gone for
# good.
# @show node/node-3
kubectl taint nodes node-3 team=data:NoExecute

# Two nodes now refuse, so a new pod goes to `node-1` after all.
# PreferNoSchedule is a preference, never a barrier.
# @show pod/second
kubectl run second --image=nginx:1.29
