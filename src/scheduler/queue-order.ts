import type { Pod } from '../kube/types.ts'

export const priorityOf = (pod: Pod): number => pod.spec.priority ?? 0

/** Higher priority first. Pods of equal priority keep the order in which they joined the queue. */
export const comparePriority = (a: Pod, b: Pod): number => priorityOf(b) - priorityOf(a)
