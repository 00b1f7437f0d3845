# `node-1` has a disk of 20Gi, and `logger` is about to write far too much
# to it.

# With less than 10% of the disk free, the node reports pressure and gets
# the disk-pressure taint. Its effect is NoSchedule, so it evicts nothing.
# @show node/node-1
sim use logger ephemeral-storage=19Gi

# What the taint does is keep new pods away.
# @show pod/api
kubectl run api --image=example.com/api:1.0

# Deleting the culprit frees the disk, but the taint stays.
# @show node/node-1
kubectl delete pod logger

# The node goes on reporting pressure for a while, so that it does not flap.
# @show node/node-1
sleep 4m

# Five minutes after the disk was freed, the taint goes and `api` runs.
# `web` ran through it all.
# @show pod/api
sleep 1m
