# Four of zone a's seven nodes fail together, so no NoExecute taint is given there.
sim stop silent-1
sim stop silent-2
sim stop silent-3
sim stop silent-4
sleep 75
# The rest fail and wait. One returns first, so that the zone is never wholly down.
sim condition first Ready=False
sim start silent-1
sleep 10
sim condition second Ready=False
sim start silent-2
sleep 10
sim condition third Ready=False
sim start silent-3
sleep 10
# With the last one back, three of seven are down, and the queue moves: one node each 10 s.
# Kubernetes takes the waiting nodes in any order, so a new recording may begin with another.
sim start silent-4
sleep 10
sleep 40
