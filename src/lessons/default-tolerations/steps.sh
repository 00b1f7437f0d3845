# The manifest of `web` has no tolerations at all.
# @show pod/web

# Yet the pod has two. Kubernetes added them as it was created: 300 seconds
# on a node that is not ready, and 300 on one that is unreachable.
# @show pod/web
kubectl get pod web -o json | jq -c '.spec.tolerations[]'

# To change a default, write that toleration yourself. This pod allows an
# unreachable node only 30 seconds.
# @show pod/impatient
kubectl apply -f impatient.yaml

# Kubernetes adds only the one that is missing, for not-ready.
# @show pod/impatient
kubectl get pod impatient -o json | jq -c '.spec.tolerations[]'
