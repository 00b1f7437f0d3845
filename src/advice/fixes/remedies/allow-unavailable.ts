import type { ClusterState } from '../../../cluster/state.ts'
import { isKind } from '../../../kube/kinds.ts'
import { controllerOf, isFinished } from '../../../kube/pods.ts'
import type { Deployment, KubeObject } from '../../../kube/types.ts'
import { code, say } from '../../phrase.ts'
import { set } from '../object-edits.ts'
import { change, type Remedy } from '../remedy.ts'

/** A rolling update that has pods of two revisions, and may stop none of the old before a new one runs. */
export function mustSurgeFirst(state: ClusterState, owner: KubeObject): owner is Deployment {
  if (!isKind(owner, 'Deployment') || owner.spec.strategy?.type === 'Recreate') return false
  const { replicas = 1, strategy } = owner.spec
  const limit = strategy?.rollingUpdate?.maxUnavailable ?? '25%'
  const allowed = typeof limit === 'number' ? limit : Math.floor((Number.parseInt(limit) * replicas) / 100)
  return (
    allowed === 0 &&
    new Set(state.podsOf(owner).flatMap((pod) => (isFinished(pod) ? [] : [controllerOf(pod)?.uid]))).size > 1
  )
}

export function allowUnavailable(state: ClusterState, owner: KubeObject): Remedy[] {
  if (!mustSurgeFirst(state, owner)) return []
  const action = change(owner, () => [set(['spec', 'strategy', 'rollingUpdate', 'maxUnavailable'], 1)])
  return [{ title: say`allow ${code('maxUnavailable: 1')}, so that an old pod makes room`, cost: 1, action }]
}
