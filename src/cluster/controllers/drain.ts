// kubectl's side of a drain, which goes on while the clock moves: it evicts, tries again, and waits for the pods to go.
import { deepEqual } from '../../kube/records.ts'
import type { Controller } from '../control-plane.ts'
import { deletePod } from '../lifecycle.ts'
import type { Drain, DrainedPod, DrainRequest } from '../state.ts'
import type { World } from '../world.ts'
import { evictionRefusal } from './disruption.ts'

const RETRY_SECONDS = 5

const isHopeless = ({ refusal }: DrainedPod): boolean =>
  refusal !== undefined && refusal.rejection.reason !== 'TooManyRequests'
const awaitsEviction = (entry: DrainedPod): boolean =>
  entry.evictedAt === undefined && entry.goneAt === undefined && !isHopeless(entry)

function tryToEvict(world: World, drain: Drain, entry: DrainedPod): DrainedPod {
  const pod = world.store.latest(entry.pod)
  if (!pod || !awaitsEviction(entry)) return entry
  const refusal = drain.disableEviction ? undefined : evictionRefusal(world, pod)
  if (refusal && deepEqual(refusal, entry.refusal)) return entry
  if (refusal) {
    world.record(pod, { type: 'drain-blocked', ...refusal })
    return { ...entry, refusal }
  }
  const forced = drain.gracePeriodSeconds === 0
  deletePod(
    world,
    pod,
    drain.disableEviction ? { type: 'deleted', forced } : { type: 'drained' },
    drain.gracePeriodSeconds,
  )
  return { ...entry, evictedAt: world.now }
}

/** All at once, so that no replacement comes up between two evictions. */
function attempt(world: World, drain: Drain): void {
  const pods = drain.pods.map((entry) => tryToEvict(world, drain, entry))
  review(world, { ...drain, pods, startedAt: drain.startedAt ?? world.now })
}

/** Tries that are bound to fail are skipped, so that a blocked drain costs nothing while time passes. */
function planRetry(world: World, drain: Drain): void {
  const { startedAt = 0, timeoutSeconds } = drain
  const waiting = drain.pods.filter(awaitsEviction).flatMap(({ pod }) => world.store.latest(pod) ?? [])
  const node = world.node(drain.node)
  if (!node) return
  const time = startedAt + (Math.floor((world.now - startedAt) / RETRY_SECONDS) + 1) * RETRY_SECONDS
  const mayWork = time < startedAt + (timeoutSeconds || Infinity) && waiting.some((pod) => !evictionRefusal(world, pod))
  if (mayWork) world.clock.set(node, time, { type: 'drain-retry' })
  else world.clock.cancel(node, 'drain-retry')
}

/** Notes the pods that have gone, and ends the drain if nothing is left to wait for. */
function review(world: World, drain: Drain): void {
  const pods = drain.pods.map((entry) =>
    entry.goneAt === undefined && !world.store.latest(entry.pod) ? { ...entry, goneAt: world.now } : entry,
  )
  const isOver = pods.every((entry) => entry.goneAt !== undefined || isHopeless(entry))
  const next = isOver || pods.some((entry, index) => entry !== drain.pods[index]) ? { ...drain, pods } : drain
  world.drains.set(drain.node, isOver ? { ...next, endedAt: world.now } : next)
  planRetry(world, next)
  if (!isOver) return
  const node = world.node(drain.node)
  if (node && !pods.some(isHopeless)) world.record(node, { type: 'drain-finished' })
  for (const other of world.tasks())
    if (other.after === drain.node && other.startedAt === undefined) attempt(world, other)
}

export function beginDrain(world: World, request: DrainRequest): void {
  const drain: Drain = { ...request, pods: request.pods.map((pod) => ({ pod })) }
  const earlier = request.after === undefined ? undefined : world.drainOf(request.after)
  if (earlier && world.isUnderWay(earlier)) world.drains.set(drain.node, drain)
  else attempt(world, drain)
}

export const drainController: Controller = (plane) => {
  const queue = plane.queue('status', () => {
    for (const drain of plane.tasks())
      if (drain.startedAt !== undefined && plane.drainOf(drain.node) === drain) review(plane, drain)
  })
  const lookAgain = (): unknown => plane.drains.size && queue.add('')
  plane.store.watch('Pod', lookAgain)
  plane.store.watch('PodDisruptionBudget', lookAgain)
  const retries = plane.queue('control', (node) => {
    const drain = plane.drainOf(node)
    if (drain && plane.isUnderWay(drain)) attempt(plane, drain)
  })
  plane.onTimer('drain-retry', ({ object }) => retries.add(object.metadata.name))
}
