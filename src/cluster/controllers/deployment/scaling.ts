// A change of size, which a rollout in flight shares among its ReplicaSets.
import type { Deployment, ReplicaSet } from '../../../kube/types.ts'
import { annotationOf } from '../../objects.ts'
import { countAvailable } from '../../pods/availability.ts'
import type { World } from '../../world.ts'
import {
  DESIRED_REPLICAS,
  isRolling,
  leeway,
  MAX_REPLICAS,
  replicasOf,
  resize,
  totalReplicas,
  type Sets,
} from './replica-sets.ts'

const inUse = ({ current, old }: Sets): ReplicaSet[] =>
  (current ? [...old, current] : old).filter((set) => replicasOf(set) > 0)

export const wasResized = (deployment: Deployment, sets: Sets): boolean =>
  inUse(sets).some(
    (set) => Number(annotationOf(set, DESIRED_REPLICAS) ?? replicasOf(deployment)) !== replicasOf(deployment),
  )

function shareOut(world: World, deployment: Deployment, active: readonly ReplicaSet[]): void {
  const wanted = replicasOf(deployment)
  const allowed = wanted && wanted + leeway(deployment).surge
  const total = totalReplicas(active)
  let left = allowed - total
  const growing = left > 0
  // The largest first. Among equals, growth goes to the newer and cuts to the older.
  const ordered = (growing ? active.toReversed() : active).toSorted((a, b) => replicasOf(b) - replicasOf(a))
  const shares = ordered.map((set) => {
    const allowedBefore = Number(annotationOf(set, MAX_REPLICAS)) || total
    const fair = Math.round((replicasOf(set) * allowed) / allowedBefore) - replicasOf(set)
    const change = left === 0 ? 0 : growing ? Math.min(fair, left) : Math.max(fair, left)
    left -= change
    return { set, replicas: replicasOf(set) + change }
  })
  for (const [index, { set, replicas }] of shares.entries()) {
    resize(world, deployment, set, Math.max(0, replicas + (index === 0 ? left : 0)))
  }
}

export function scale(world: World, deployment: Deployment, sets: Sets): void {
  const wanted = replicasOf(deployment)
  const { current, old } = sets
  const active = inUse(sets)
  if (active.length <= 1) {
    const only = active[0] ?? current ?? old.at(-1)
    if (only) resize(world, deployment, only, wanted)
  } else if (current && replicasOf(current) === wanted && countAvailable(world, current) === wanted) {
    for (const set of active) resize(world, deployment, set, set === current ? wanted : 0)
  } else if (isRolling(deployment)) shareOut(world, deployment, active)
}
