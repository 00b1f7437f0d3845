# A DaemonSet runs one `agent` pod on each node. Its manifest has no
# tolerations.

# Its pods have six. They tolerate three kinds of pressure and a cordon, and
# a failed node with no time limit.
# @show pod/agent-m9jkm
kubectl get pods -l app=agent -o json | jq -c '.items[0].spec.tolerations[]'

# `node-1` runs short of disk, and is tainted against new pods.
# @show node/node-1
sim condition node-1 DiskPressure=True

# Delete the agents, and both come back, even the one on `node-1`.
# @show pod/agent-zxv7c
kubectl delete pods -l app=agent

# Now `node-1` fails altogether.
# @show node/node-1
sim condition node-1 Ready=False

# After 300 seconds its `web` pod is evicted, and replaced on `node-2`. The
# agent stays: it belongs to this node, and would be of no use on another.
# @show pod/agent-zxv7c
sleep 330
