kubectl taint nodes node-1 first:NoExecute
# A running timer ignores a second taint that is tolerated, and outlives the taint that began it.
kubectl taint nodes node-1 second:NoExecute
kubectl taint nodes node-1 first-
# The pods of a deleted node are collected once it has been gone for 40 s.
kubectl delete node node-2
sleep 20
sleep 60
