apiVersion: v1
kind: Pod
metadata: { name: late }
spec:
  nodeSelector: { kubernetes.io/hostname: c }
  tolerations: [{ key: x, operator: Exists, effect: NoExecute, tolerationSeconds: 12 }]
  containers: [{ name: main, image: example.com/app:1 }]
