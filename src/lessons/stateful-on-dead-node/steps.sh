# A Deployment, `web`, and a StatefulSet, `db`, each have one pod on
# `node-1`.

# The node dies.
# @show node/node-1
sim stop node-1

# Both are evicted at 5:50, and hang in Terminating. `web` gets a new pod on
# `node-2`. `db` does not: there may be only one `db-0`, and the old one
# might still be running.
# @show pod/db-0
sleep 7m

# Once you are sure that the machine is off, say so with the out-of-service
# taint.
# @show node/node-1
kubectl taint nodes node-1 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute

# Within 20 seconds Kubernetes clears away the old pods, and `db-0` starts
# on `node-2`.
# @show pod/db-0
sleep 40
