import { qualifiedName } from '../kube/pods.ts'
import type { ClusterState } from '../cluster/state.ts'
import { isKind, isWorkload, WORKLOAD_KINDS } from '../kube/kinds.ts'
import type { KubeObject, Node, ObjectReader, Pod, Workload } from '../kube/types.ts'

/** A pod's id is `NAMESPACE/NAME`, a node's `NAME`, and a workload's `NAMESPACE/Kind/NAME`. */
export interface Subject {
  kind: 'pod' | 'node' | 'workload'
  id: string
}

type Named = Pick<KubeObject, 'kind' | 'metadata'>

export const workloadId = ({ kind, metadata }: Named): string => `${metadata.namespace}/${kind}/${metadata.name}`

export function subjectOf(object: KubeObject): Subject | undefined {
  if (object.kind === 'Pod') return { kind: 'pod', id: qualifiedName(object) }
  if (object.kind === 'Node') return { kind: 'node', id: object.metadata.name }
  return isWorkload(object) ? { kind: 'workload', id: workloadId(object) } : undefined
}

export function findPod(objects: ObjectReader, id: string): Pod | undefined {
  const [namespace, name = ''] = id.split('/')
  return objects.get('Pod', namespace, name)
}

export function findWorkload(objects: ObjectReader, id: string): Workload | undefined {
  const [namespace, kindName, name = ''] = id.split('/')
  const kind = WORKLOAD_KINDS.find((candidate) => candidate === kindName)
  return kind && objects.get(kind, namespace, name)
}

/** A pod that is gone, as it last was. */
export function lastSeenPod(state: ClusterState, id: string): Pod | undefined {
  const [namespace, name] = id.split('/')
  const last = state
    .events()
    .findLast(
      ({ object }) => object.metadata.name === name && object.metadata.namespace === namespace && object.kind === 'Pod',
    )
  return last && isKind(last.object, 'Pod') ? last.object : undefined
}

export function findSubject(state: ClusterState, { kind, id }: Subject): Node | Pod | Workload | undefined {
  if (kind === 'node') return state.node(id)
  return kind === 'pod' ? findPod(state, id) : findWorkload(state, id)
}

/** `NAMESPACE/Kind/NAME`. A bare pod is its own workload. */
export const workloadOf = (state: ClusterState, pod: Pod): string =>
  `${pod.metadata.namespace}/${state.ownerName(pod) ?? `Pod/${pod.metadata.name}`}`
