sim stop big
sleep 85
# The pod turned unready more than 10 s ago, so the Job has no back-off left to wait out.
kubectl delete pods -l job-name=batch --wait=false
