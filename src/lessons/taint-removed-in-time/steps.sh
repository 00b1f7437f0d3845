# `patient` tolerates the maintenance taint for 60 seconds.
# @show pod/patient

# The taint arrives, and the timer starts.
kubectl taint nodes node-1 maintenance=true:NoExecute

# 20 seconds are left.
sleep 40

# The taint is removed in time, and the eviction is called off.
kubectl taint nodes node-1 maintenance-

# The old deadline passes, and the pod still runs.
sleep 40

# When the taint comes back, the timer starts again from the full 60
# seconds.
kubectl taint nodes node-1 maintenance=true:NoExecute

# This time nobody removes it, and the pod is evicted at 2:20.
# @show node/node-1
sleep 80
