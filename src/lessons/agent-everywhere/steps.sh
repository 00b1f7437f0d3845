# `agent` should collect logs from every node, but runs on one of three.
# Nothing is Pending: for a node that it does not tolerate, a DaemonSet
# makes no pod at all.
# @show node/gpu-1

# It even looks healthy. It wants one pod, and has one.
kubectl get daemonset agent

# You could list the taints one by one. This adds the control plane, and
# still misses `gpu-1`.
kubectl patch daemonset agent -p '{"spec": {"template": {"spec": {"tolerations": [{"key": "node-role.kubernetes.io/control-plane", "operator": "Exists"}]}}}}'

# Exists with no key and no effect tolerates every taint. Now all three
# nodes have an agent.
kubectl patch daemonset agent -p '{"spec": {"template": {"spec": {"tolerations": [{"operator": "Exists"}]}}}}'

# That includes taints that nobody has thought of yet.
# @show node/db-1
kubectl apply -f new-node.yaml
