kubectl get pdb
kubectl drain a --dry-run=server
kubectl drain a --force --pod-selector 'app in (web,lone)' --timeout=40s
kubectl drain a --pod-selector app=db --timeout=40s
kubectl get pdb
kubectl drain a --timeout=7s
kubectl delete pdb batch
kubectl drain a --grace-period=0
sleep 15
kubectl drain b --pod-selector app=web --timeout=7s
kubectl get pdb
kubectl get deploy,sts
kubectl taint node c new-
kubectl drain -l pool=old --disable-eviction --pod-selector app=db
kubectl get sts
kubectl uncordon a
kubectl get pods -o custom-columns=APP:.metadata.labels.app,NODE:.spec.nodeName,PHASE:.status.phase --sort-by=.metadata.labels.app -l app=db
