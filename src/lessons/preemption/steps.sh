# Two `batch` pods use all the CPU of `node-1`. `gpu-1` is empty, but
# tainted.

# A pod of ordinary priority finds no room, and waits its turn.
# @show pod/report
kubectl apply -f report.yaml

# `checkout` is urgent, so the scheduler evicts one `batch` pod to make
# room. It does so even though `gpu-1` stands empty: no priority gets a pod
# past a taint.
# @show pod/checkout
kubectl apply -f checkout.yaml
