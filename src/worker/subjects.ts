import type { ClusterState } from '../cluster/state.ts'
import { isKind, isWorkload, WORKLOAD_KINDS } from '../kube/kinds.ts'
import { qualifiedName } from '../kube/pods.ts'
import type { KubeObject, Node, Pod, Workload } from '../kube/types.ts'
import type { Selection } from '../share/document.ts'

export function selectedObject(state: ClusterState, { kind, id }: Selection): Node | Pod | Workload | undefined {
  if (kind === 'node') return state.node(id)
  const [namespace, second = '', third = ''] = id.split('/')
  if (kind === 'pod') return state.get('Pod', namespace, second)
  const workloadKind = WORKLOAD_KINDS.find((candidate) => candidate === second)
  return workloadKind && state.get(workloadKind, namespace, third)
}

export function selectionOf(object: KubeObject): Selection | null {
  const { namespace, name } = object.metadata
  if (isKind(object, 'Node')) return { kind: 'node', id: name }
  if (isKind(object, 'Pod')) return { kind: 'pod', id: qualifiedName(object) }
  return isWorkload(object) ? { kind: 'workload', id: `${namespace}/${object.kind}/${name}` } : null
}
