kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"gpu"}}}}}'
kubectl rollout undo deployment/web
kubectl rollout pause deployment/web
kubectl set resources deployment web --requests=cpu=16
kubectl rollout resume deployment/web
kubectl rollout undo deployment/web
# A StatefulSet waits for its broken pod even after the undo, until that pod is deleted.
kubectl set resources statefulset db --requests=cpu=16
kubectl rollout undo statefulset/db
kubectl delete pod db-1
kubectl patch daemonset agent -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"gpu","operator":"Exists"}]}}}}'
kubectl rollout undo daemonset/agent
kubectl run train --image=example.com/app:1
kubectl replace --force -f - <<EOF
{ apiVersion: v1, kind: Pod, metadata: { name: train }, spec: { nodeSelector: { pool: gpu }, containers: [{ name: main, image: app }] } }
EOF
kubectl replace -f - <<EOF
{ apiVersion: v1, kind: Node, metadata: { name: b, labels: { pool: gpu } } }
EOF
