# A node reports its health as conditions. The scheduler does not read them:
# Kubernetes turns each into a taint.

# Short of memory: memory-pressure, with NoSchedule.
# @show node/node-1
sim condition node-1 MemoryPressure=True

# Short of process ids: pid-pressure, with NoSchedule.
# @show node/node-1
sim condition node-1 PIDPressure=True

# No pod network: network-unavailable, with NoSchedule.
# @show node/node-1
sim condition node-1 NetworkUnavailable=True

# Not ready is the odd one out. It also brings NoExecute, so the pod there
# has 300 seconds left.
# @show node/node-2
sim condition node-2 Ready=False

# Both nodes now refuse a new pod, and still nothing has been evicted.
# @show pod/api
kubectl run api --image=example.com/api:1.0

# These taints come and go with their conditions. `node-2` recovers, loses
# both of its taints, and takes `api`.
# @show node/node-2
sim condition node-2 Ready=True
