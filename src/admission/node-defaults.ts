import { HOSTNAME_LABEL } from '../kube/selectors.ts'
import type { Node } from '../kube/types.ts'

const DEFAULT_CAPACITY = { cpu: '4', 'ephemeral-storage': '20Gi', memory: '16Gi', pods: '110' }

/** What a kubelet would report as it registers, so that three lines make a node. */
export function registerNode(node: Node): void {
  const { metadata, status } = node
  const wellKnown = { 'kubernetes.io/arch': 'amd64', [HOSTNAME_LABEL]: metadata.name, 'kubernetes.io/os': 'linux' }
  metadata.labels = { ...wellKnown, ...metadata.labels }
  const capacity = { ...DEFAULT_CAPACITY, ...status?.allocatable, ...status?.capacity }
  node.status = { ...status, capacity, allocatable: { ...capacity, ...status?.allocatable } }
}
