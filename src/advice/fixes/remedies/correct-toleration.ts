import { taintsOf, tolerates } from '../../../kube/taints.ts'
import type { PodSpec, Taint } from '../../../kube/types.ts'
import { correctionOf, correctionTitle, nearestToleration } from '../../near-miss.ts'
import { assign, type ValueEdit } from '../object-edits.ts'
import { changeSpec, type Obstacle, type Remedy } from '../remedy.ts'

function correctionEdits({ tolerations }: PodSpec, taint: Taint): ValueEdit[] {
  const near = nearestToleration(tolerations, taint)
  return near ? assign(['tolerations', near.index], correctionOf(near, taint)) : []
}

export function correctToleration(obstacle: Obstacle): Remedy[] {
  const { failure, pod, state } = obstacle
  if (failure.kind !== 'taint') return []
  const near = nearestToleration(pod.spec.tolerations, failure.taint)
  if (!near?.toleration.key) return []
  // A toleration that matches some other taint is no slip, and the pod may need it.
  if (state.list('Node').some((node) => taintsOf(node).some((taint) => tolerates(near.toleration, taint)))) return []
  const action = changeSpec(obstacle, (spec) => correctionEdits(spec, failure.taint))
  return [{ title: correctionTitle(near, failure.taint), cost: near.misses.length * 0.6, action }]
}
