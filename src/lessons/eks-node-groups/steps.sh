# These nodes come from two node groups in Terraform. Each node of the
# `reports` group is born with the group's taint and label, so `web` runs
# only on `general`.
# @show node/reports-1

# The EKS API spells the effect `NO_EXECUTE`. On the node it has become
# `NoExecute`.
# @show node/reports-1
kubectl get node reports-1 -o json | jq -c .spec.taints

# Kubernetes knows only its own spelling, and refuses the other.
kubectl taint nodes general-1 workload=reports:NO_EXECUTE

# So the toleration says `NoExecute`. With a selector for the group's label,
# `reports` runs on its own node.
kubectl apply -f reports.yaml
