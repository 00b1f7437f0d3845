// What a new cluster holds before anyone applies anything.
import type { Namespace, PriorityClass } from '../kube/types.ts'

export const NAMESPACE_NAME_LABEL = 'kubernetes.io/metadata.name'

const BUILT_IN_NAMESPACES: readonly Namespace[] = ['default', 'kube-node-lease', 'kube-public', 'kube-system'].map(
  (name) => ({
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name, labels: { [NAMESPACE_NAME_LABEL]: name } },
    status: { phase: 'Active' },
  }),
)

const systemClass = (name: string, value: number, description: string): PriorityClass => ({
  apiVersion: 'scheduling.k8s.io/v1',
  kind: 'PriorityClass',
  metadata: { name },
  value,
  preemptionPolicy: 'PreemptLowerPriority',
  description: `Used for system critical pods that ${description}.`,
})

export const BUILT_IN_PRIORITY_CLASSES: readonly PriorityClass[] = [
  systemClass('system-cluster-critical', 2e9, 'must run in the cluster, but can be moved to another node if necessary'),
  systemClass('system-node-critical', 2e9 + 1000, 'must not be moved from their current node'),
]

/** Already admitted: store them as they are. */
export const BUILT_INS: readonly (Namespace | PriorityClass)[] = [...BUILT_IN_NAMESPACES, ...BUILT_IN_PRIORITY_CLASSES]
