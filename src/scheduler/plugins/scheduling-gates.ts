import type { Pod } from '../../kube/types.ts'

export const SCHEDULING_GATES = 'SchedulingGates'

/** A pod with a gate never joins the queue. */
export const isGated = ({ spec }: Pod): boolean => !!spec.schedulingGates?.length
