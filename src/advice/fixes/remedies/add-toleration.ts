import { formatTaint, isManagedTaintKey, narrowestToleration } from '../../../kube/taints.ts'
import type { Taint } from '../../../kube/types.ts'
import { code, say } from '../../phrase.ts'
import { append } from '../object-edits.ts'
import { changeSpec, type Obstacle, type PodCase, type Remedy } from '../remedy.ts'

export const tolerate = (subject: Pick<PodCase, 'owner' | 'pod'>, taint: Taint): Remedy => ({
  title: say`tolerate ${code(formatTaint(taint))}`,
  cost: 2,
  action: changeSpec(subject, () => [append(['tolerations'], narrowestToleration(taint))]),
})

export function addToleration(obstacle: Obstacle): Remedy[] {
  const { failure } = obstacle
  // Kubernetes's own taints say that the node is unwell, which a toleration does not cure.
  return failure.kind === 'taint' && !isManagedTaintKey(failure.taint.key) ? [tolerate(obstacle, failure.taint)] : []
}
