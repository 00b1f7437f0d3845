terms that name two nodes at once conflict:
  - {apiVersion: v1, kind: Node, metadata: {name: node-1}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {containers: [{name: main, image: app}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-1]}, {key: metadata.name, operator: In, values: [node-2]}]}]}}}}}
an empty spread selector:
  - {apiVersion: v1, kind: Node, metadata: {name: node-1}}
  - {apiVersion: v1, kind: Node, metadata: {name: node-2}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-a}, spec: {nodeName: node-1, containers: [{name: main, image: app}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: node-1-pod-b}, spec: {nodeName: node-1, containers: [{name: main, image: app}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {containers: [{name: main, image: app}], topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}]}}
Gt with a word that is no number:
  - {apiVersion: v1, kind: Node, metadata: {name: node-1, labels: {cores: "4"}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {containers: [{name: main, image: app}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: cores, operator: Gt, values: [two]}]}]}}}}}
the old operating system label is still there:
  - {apiVersion: v1, kind: Node, metadata: {name: node-1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {containers: [{name: main, image: app}], nodeSelector: {beta.kubernetes.io/os: linux}}}
