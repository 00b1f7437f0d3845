import type { Stall } from '../../cluster/events.ts'
import type { ClusterState } from '../../cluster/state.ts'
import type { Workload } from '../../kube/types.ts'

/** Why a workload makes no more pods, be it through a ReplicaSet or a Job of its own. */
export function stallOf(state: ClusterState, workload: Workload): Stall | undefined {
  const makers = workload.kind === 'Deployment' || workload.kind === 'CronJob' ? state.ownedBy(workload) : [workload]
  return makers.map((maker) => state.stallOf(maker)).findLast((stall) => stall !== undefined)
}
