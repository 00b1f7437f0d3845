kubectl taint nodes tainted startup-
kubectl label nodes unlabelled pool=x
kubectl apply -f - <<END
apiVersion: v1
kind: Node
metadata: {name: new, labels: {pool: x}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '110'}}
END
