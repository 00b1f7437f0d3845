# `logger` is about to fill the disk of `node-1`, and nobody will step in.
# It tolerates the disk-pressure taint, and `web` does not.

# The disk fills, and the taint appears.
# @show node/node-1
sim use logger ephemeral-storage=19Gi

# Within ten seconds the kubelet evicts `logger`, the pod that is furthest
# over its request. This is another mechanism: tolerations have no say in
# it. `web` stays.
# @show pod/logger
sleep 15

# A pod that a taint evicts is deleted. One that the kubelet evicts stays in
# the list, as Evicted.
kubectl get pods
