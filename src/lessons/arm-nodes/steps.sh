# `api` is built for ARM too, so it tolerates the taint, and has gone to
# `arm-1`, which has most room. `legacy` runs only on x86, so it has no
# toleration.
# @show node/arm-1

# `legacy` grows, and `x86-1` has no room. The new pod waits, which is the
# taint doing its job.
# @show pod/legacy-w59bw264zc-nhsrg
kubectl scale deployment legacy --replicas=3

# Without the taint it goes straight to `arm-1`, because the scheduler never
# looks inside an image. On a real node it would now crash.
# @show pod/legacy-w59bw264zc-nhsrg
kubectl taint nodes arm-1 kubernetes.io/arch-

# Put the taint back with NoExecute, and the stray pod is evicted. `api`
# tolerates it with any effect, and stays.
# @show node/arm-1
kubectl taint nodes arm-1 kubernetes.io/arch=arm64:NoExecute
