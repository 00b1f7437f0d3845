sim stop a
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: urgent
spec:
  containers:
    - name: main
      image: example.com/app:1.0
      resources:
        requests:
          cpu: "3"
  priorityClassName: mid
EOF
kubectl get pod urgent -o jsonpath='{.status.nominatedNodeName}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: small
spec:
  containers:
    - name: main
      image: example.com/app:1.0
      resources:
        requests:
          cpu: 1500m
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: top
spec:
  containers:
    - name: main
      image: example.com/app:1.0
      resources:
        requests:
          cpu: "2"
  priorityClassName: high
EOF
sim start a
kubectl delete pod top
kubectl delete pod held --wait=false
kubectl patch pod held --type=merge -p '{"metadata":{"finalizers":null}}'
kubectl delete pod small urgent --now
