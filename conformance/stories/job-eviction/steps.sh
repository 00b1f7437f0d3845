# An evicted pod counts as failed, and its replacement waits 10 s.
kubectl taint nodes node-1 maintenance:NoExecute
sleep 25
kubectl get job patient -o jsonpath='{.status.active}/{.status.failed} {.status.conditions[*].type}'
kubectl get job strict -o jsonpath='{.status.active}/{.status.failed} {.status.conditions[*].type}'
# A suspended Job's pods do not count as failed.
kubectl patch job paused -p '{"spec":{"suspend":true}}'
sleep 3
kubectl patch job paused -p '{"spec":{"suspend":false}}'
sleep 3
kubectl get job paused -o jsonpath='{.status.active}/{.status.failed} {.status.conditions[*].type}'
kubectl create job now --from=cronjob/yearly
kubectl delete cronjob yearly
kubectl delete job indexed
