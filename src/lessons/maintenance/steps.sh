# `node-1` needs a new kernel. It runs a `web` pod, a DaemonSet's `agent`, a
# `cache` with local scratch data, and `debug`, which nothing owns.

# A cordon is a NoSchedule taint. New pods stay away, and the four that are
# there keep running.
# @show node/node-1
kubectl cordon node-1

# A drain evicts them, but first it refuses. It names three kinds of pod
# that need your consent, and evicts nothing.
kubectl drain node-1

# Each flag gives one consent: leave the agent, lose the scratch data, and
# lose `debug` for good. `web` and `cache` start again on `node-2`.
kubectl drain node-1 --ignore-daemonsets --delete-emptydir-data --force

# The work is done, and the taint goes. No pod moves back: the scheduler
# only ever places new pods.
# @show node/node-1
kubectl uncordon node-1

# The next new pod does use the node again.
kubectl scale deployment web --replicas=3
