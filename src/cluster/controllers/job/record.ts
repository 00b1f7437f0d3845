// What a Job remembers of the pods that have ended, which may since have been deleted.
import { conditionOf, isFinished } from '../../../kube/pods.ts'
import type { Job, Pod } from '../../../kube/types.ts'
import { annotationOf } from '../../objects.ts'
import type { World } from '../../world.ts'

export const INDEX_KEY = 'batch.kubernetes.io/job-completion-index'
const FIRST_BACK_OFF_SECONDS = 10
const LONGEST_BACK_OFF_SECONDS = 600
/** What a container that is killed exits with. */
const KILLED = 137

export interface JobRecord {
  succeeded: number
  failed: number
  /** Failures since the last success, and when the latest was. */
  streak: number
  failedAt: number
  completedIndexes: readonly number[]
  /** A rule of its `podFailurePolicy` has failed the whole Job. */
  doomed?: true
}

export const indexOf = (pod: Pod): number => Number(annotationOf(pod, INDEX_KEY))

/** A live Job's status tells of pods that may not have been pasted. If it lacks one, it was backing off. */
export function firstRecord({ status }: Job, pods: readonly Pod[]): JobRecord {
  const succeeded = pods.filter((pod) => pod.status?.phase === 'Succeeded')
  return {
    succeeded: Math.max(status?.succeeded ?? 0, succeeded.length),
    failed: status?.failed ?? 0,
    streak: status?.failed ?? 0,
    failedAt: 0,
    completedIndexes: succeeded.map(indexOf),
  }
}

function actionFor({ spec }: Job, pod: Pod): string | undefined {
  return spec.podFailurePolicy?.rules?.find(({ onPodConditions, onExitCodes }) =>
    onExitCodes
      ? onExitCodes.values?.includes(KILLED) === (onExitCodes.operator === 'In')
      : onPodConditions?.some(({ type, status = 'True' }) => conditionOf(pod, type)?.status === status),
  )?.action
}

/** A pod whose containers were never seen to stop, as on a dead node, failed when it turned unready. */
function failureTime(world: World, pod: Pod): number {
  const ready = isFinished(pod) ? undefined : conditionOf(pod, 'Ready')
  return world.secondsAt(ready?.status === 'False' ? ready.lastTransitionTime : undefined) ?? world.now
}

/** A pod that is deleted or evicted counts as failed. */
export function withOutcome(world: World, record: JobRecord, job: Job, pod: Pod): JobRecord {
  if (pod.status?.phase === 'Succeeded' && !pod.metadata.deletionTimestamp) {
    const completedIndexes = job.spec.completionMode === 'Indexed' ? [...record.completedIndexes, indexOf(pod)] : []
    return { ...record, succeeded: record.succeeded + 1, streak: 0, completedIndexes }
  }
  const action = actionFor(job, pod)
  const failed = record.failed + Number(action !== 'Ignore')
  const failedAt = Math.max(record.failedAt, failureTime(world, pod))
  return { ...record, failed, streak: record.streak + 1, failedAt, ...(action === 'FailJob' && { doomed: true }) }
}

export const backOffEnd = ({ streak, failedAt }: JobRecord): number =>
  streak ? failedAt + Math.min(LONGEST_BACK_OFF_SECONDS, FIRST_BACK_OFF_SECONDS * 2 ** (streak - 1)) : -Infinity
