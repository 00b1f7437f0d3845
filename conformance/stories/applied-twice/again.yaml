apiVersion: apps/v1
kind: Deployment
metadata: {name: plain}
spec:
  selector: {matchLabels: {app: plain}}
  template:
    metadata: {labels: {app: plain}}
    spec:
      containers: [{name: main, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: no-type}
spec:
  selector: {matchLabels: {app: no-type}}
  strategy: {rollingUpdate: {maxSurge: 1}}
  template:
    metadata: {labels: {app: no-type}}
    spec:
      containers: [{name: main, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: only-type}
spec:
  selector: {matchLabels: {app: only-type}}
  strategy: {type: RollingUpdate}
  template:
    metadata: {labels: {app: only-type}}
    spec:
      containers: [{name: main, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: recreate}
spec:
  selector: {matchLabels: {app: recreate}}
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: recreate}}
    spec:
      containers: [{name: main, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: empty-strategy}
spec:
  selector: {matchLabels: {app: empty-strategy}}
  strategy: {}
  template:
    metadata: {labels: {app: empty-strategy}}
    spec:
      containers: [{name: main, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: whole}
spec:
  selector: {matchLabels: {app: whole}}
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1}}
  template:
    metadata: {labels: {app: whole}}
    spec:
      containers: [{name: main, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: bare-volume}
spec:
  selector: {matchLabels: {app: bare-volume}}
  template:
    metadata: {labels: {app: bare-volume}}
    spec:
      volumes: [{name: scratch}]
      containers: [{name: main, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: volume}
spec:
  selector: {matchLabels: {app: volume}}
  template:
    metadata: {labels: {app: volume}}
    spec:
      volumes: [{name: settings, configMap: {name: settings}}]
      containers: [{name: main, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: no-tolerations}
spec:
  selector: {matchLabels: {app: no-tolerations}}
  template:
    metadata: {labels: {app: no-tolerations}}
    spec:
      tolerations: []
      containers: [{name: main, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: null-selector}
spec:
  selector: {matchLabels: {app: null-selector}}
  template:
    metadata: {labels: {app: null-selector}}
    spec:
      nodeSelector: null
      containers: [{name: main, image: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: empty-selector}
spec:
  selector: {matchLabels: {app: empty-selector}}
  template:
    metadata: {labels: {app: empty-selector}}
    spec:
      nodeSelector: {}
      containers: [{name: main, image: web}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: main, image: web}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  selector: {matchLabels: {app: db}}
  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
  replicas: 0
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: web}]
---
apiVersion: v1
kind: Pod
metadata: {name: simple}
spec:
  containers: [{name: main, image: web}]
---
apiVersion: v1
kind: Pod
metadata: {name: tolerant}
spec:
  tolerations: [{key: spot, operator: Exists}]
  containers: [{name: main, image: web}]
---
apiVersion: v1
kind: Pod
metadata: {name: half}
spec:
  containers: [{name: main, image: web, resources: {requests: {cpu: 0.5}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: whole-cpu}
spec:
  containers: [{name: main, image: web, resources: {requests: {cpu: 1}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: no-resources}
spec:
  containers: [{name: main, image: web, resources: {}}]
---
apiVersion: v1
kind: Node
metadata: {name: spare}
spec:
  taints: [{key: spare, effect: NoSchedule}]
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 10
globalDefault: false
---
apiVersion: v1
kind: Pod
metadata: {name: closed-input}
spec:
  containers: [{name: main, image: web, stdinOnce: false}]
