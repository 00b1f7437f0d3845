# Half of zone a, and the whole of zone b. Both are evicted at the normal rate.
sim stop a-1
sim stop a-2
sim stop b-1
sim stop b-2
sim stop b-3
sleep 110
# With three of its four nodes down, zone a gives no more NoExecute taints.
sim stop a-3
sleep 80
# Now every node is down, and the NoExecute taints are taken back.
sim stop a-4
sleep 80
# One node returns. Zone b is tainted again, and zone a is not.
sim start a-4
sleep 60
