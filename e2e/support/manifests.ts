/** Builders of small manifests. `more` is YAML that is indented already. */

export const node = (name: string, more = ''): string =>
  `apiVersion: v1\nkind: Node\nmetadata:\n  name: ${name}\n${more}`

export const taintedNode = (name: string, key: string, value: string, effect = 'NoSchedule'): string =>
  node(name, `spec:\n  taints:\n    - key: ${key}\n      value: "${value}"\n      effect: ${effect}\n`)

export const pod = (name: string, more = ''): string =>
  `apiVersion: v1\nkind: Pod\nmetadata:\n  name: ${name}\nspec:\n  containers:\n    - name: main\n      image: app:1\n${more}`

export const workload = (kind: string, name: string, replicas: number, more = ''): string => `apiVersion: apps/v1
kind: ${kind}
metadata:
  name: ${name}
spec:
  replicas: ${replicas}
  selector:
    matchLabels: { app: ${name} }
  template:
    metadata:
      labels: { app: ${name} }
    spec:
      containers:
        - name: main
          image: app:1
${more}`

/** Holds a pod to one node. */
export const on = (name: string, indent = ''): string =>
  `${indent}  nodeSelector: { kubernetes.io/hostname: ${name} }\n`

/** A tainted pool that has no nodes. */
export const BURST_POOL =
  'apiVersion: karpenter.sh/v1\nkind: NodePool\nmetadata: { name: burst }\nspec: { template: { spec: { taints: [{ key: burst, effect: NoSchedule }] } } }\n'

export const documents = (...texts: string[]): string => texts.join('---\n')
