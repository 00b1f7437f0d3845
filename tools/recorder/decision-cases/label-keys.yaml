affinity follows the same release:
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a, labels: {app: web, release: old}}, spec: {nodeName: node-1, containers: [{name: main, image: app}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-2-pod-a, labels: {app: web, release: new}}, spec: {nodeName: node-2, containers: [{name: main, image: app}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe, labels: {app: web, release: old}}, spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}, matchLabelKeys: [release]}]}}, containers: [{name: main, image: app}]}}
affinity follows another release:
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a, labels: {app: web, release: old}}, spec: {nodeName: node-1, containers: [{name: main, image: app}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-2-pod-a, labels: {app: web, release: new}}, spec: {nodeName: node-2, containers: [{name: main, image: app}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe, labels: {app: web, release: old}}, spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}, mismatchLabelKeys: [release]}]}}, containers: [{name: main, image: app}]}}
anti-affinity shuns only the same release:
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a, labels: {app: web, release: old}}, spec: {nodeName: node-1, containers: [{name: main, image: app}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-2-pod-a, labels: {app: web, release: new}}, spec: {nodeName: node-2, containers: [{name: main, image: app}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe, labels: {app: web, release: new}}, spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}, matchLabelKeys: [release]}]}}, containers: [{name: main, image: app}]}}
a key that the pod lacks narrows nothing:
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {zone: a}}, status: {allocatable: {cpu: "4", memory: 8Gi}}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2, labels: {zone: b}}, status: {allocatable: {cpu: "8", memory: 8Gi}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a, labels: {app: web, release: old}}, spec: {nodeName: node-1, containers: [{name: main, image: app}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-2-pod-a, labels: {app: web, release: new}}, spec: {nodeName: node-2, containers: [{name: main, image: app}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe, labels: {app: web, release: new}}, spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}, matchLabelKeys: [absent]}]}}, containers: [{name: main, image: app}]}}
