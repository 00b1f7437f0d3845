# `node-1` runs `patient` and one of the two `web` pods. It is about to lose
# power.

# The node falls silent. Nobody knows yet, so it still counts as Ready.
# @show node/node-1
sim stop node-1

# After 50 seconds without a heartbeat, Kubernetes marks it Unknown and
# taints it as unreachable, with both NoSchedule and NoExecute.
# @show node/node-1
sleep 70

# Four minutes later nothing has moved. The `web` pod is using up the 300
# seconds that every pod gets by default.
# @show pod/web-zbh4zld5f6-dgvbl
sleep 4m

# At 5:50 it is evicted, and replaced on `node-2`. It shows as Terminating,
# since a dead node cannot confirm that it stopped. `patient` tolerates 6000
# seconds, and stays.
# @show pod/patient
sleep 70

# The node returns. Its taints go, the old pod is cleared away, and
# `patient` was never disturbed.
# @show node/node-1
sim start node-1
