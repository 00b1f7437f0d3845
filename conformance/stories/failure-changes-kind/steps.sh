# A node that is not ready, and short of disk, falls silent. One taint is swapped for the other, and running timers stay.
sim condition a DiskPressure=True
sim condition a Ready=False
sim stop a
sleep 65
sleep 50
kubectl cordon a
sim start a
sim condition a Ready=True
