import type { ClusterState } from '../../cluster/state.ts'
import type { Goal } from '../goal.ts'
import { findPod, findWorkload, lastSeenPod } from '../subject.ts'
import { toFinishDrain } from './goals/draining.ts'
import { toKeep, toRelease, toVacate } from './goals/keeping.ts'
import { toMoveOff, toRun, toRunOn } from './goals/placing.ts'
import type { Pursuit } from './goals/pursuit.ts'
import { toCover, toFinishRollout, toUnstall } from './goals/workloads.ts'

/** Undefined if what the goal names is not there. */
export function pursue(state: ClusterState, goal: Goal): Pursuit | undefined {
  const pod = 'pod' in goal ? (findPod(state, goal.pod) ?? lastSeenPod(state, goal.pod)) : undefined
  const workload = 'workload' in goal ? findWorkload(state, goal.workload) : undefined
  const node = state.node('node' in goal ? goal.node : pod?.spec.nodeName)
  switch (goal.kind) {
    case 'run':
      return pod && toRun(state, pod)
    case 'run-on':
      return pod && node && toRunOn(state, pod, node)
    case 'move-off':
      return pod && node && toMoveOff(state, pod, node)
    case 'keep':
      return pod && toKeep(state, pod)
    case 'release':
      return pod && toRelease(state, pod)
    case 'cover':
      return workload && node && toCover(state, workload, node)
    case 'finish-rollout':
      return workload && toFinishRollout(state, workload)
    case 'unstall':
      return workload && toUnstall(state, workload)
    case 'finish-drain':
      return node && toFinishDrain(state, node)
    case 'vacate':
      return node && toVacate(state, node)
  }
}
