# Some tutorials say that a node short of memory gets a NoExecute taint,
# which evicts its pods. Watch the effect.

# The node reports memory pressure, and the taint is NoSchedule.
# @show node/node-1
sim condition node-1 MemoryPressure=True

# No timer is running, so waiting changes nothing. When pods do die of
# memory pressure, it is the kubelet that picks them.
sleep 330

# All that the taint does is keep a new pod out.
# @show pod/api
kubectl run api --image=example.com/api:1.0
