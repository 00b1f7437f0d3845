sim condition down-1 Ready=False
sim condition down-2 Ready=False
sim condition down-3 Ready=False
sleep 10
# The zone's queue has not seen these three, so each takes a turn, though it has its taint.
kubectl label nodes down-1 down-2 down-3 topology.kubernetes.io/zone=two --overwrite
sleep 5
sim condition late Ready=False
sleep 2
sleep 40
