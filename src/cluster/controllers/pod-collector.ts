// Removes the pods that no kubelet will ever confirm as stopped.
import { isKind } from '../../kube/kinds.ts'
import { isTerminating, readiness } from '../../kube/pods.ts'
import { TAINT_KEYS, taintsOf } from '../../kube/taints.ts'
import type { Node, Pod } from '../../kube/types.ts'
import type { Controller } from '../control-plane.ts'
import { deletePod } from '../lifecycle.ts'
import { identityOf, uidOf } from '../store/object-store.ts'
import type { World } from '../world.ts'

const PERIOD_SECONDS = 20
const QUARANTINE_SECONDS = 40

const isOutOfService = (node: Node): boolean =>
  taintsOf(node).some(({ key }) => key === TAINT_KEYS.outOfService) && readiness(node) !== 'True'

function reasonFor(world: World, pod: Pod): 'out-of-service' | 'node-gone' | undefined {
  const name = pod.spec.nodeName ?? ''
  const node = world.node(name)
  if (node) return isTerminating(pod) && isOutOfService(node) ? 'out-of-service' : undefined
  // A live pod's node that was never pasted is not gone.
  const wasDeleted = world.incarnations.get(identityOf({ apiVersion: 'v1', kind: 'Node', metadata: { name } }))
  return wasDeleted || !world.isLive(pod) || isTerminating(pod) ? 'node-gone' : undefined
}

function sync(world: World, pod: Pod): void {
  const why = reasonFor(world, pod)
  if (!why) return void world.clock.cancel(pod, 'pod-collection')
  if (world.clock.find(pod, 'pod-collection')) return
  const earliest = world.now + (why === 'node-gone' ? QUARANTINE_SECONDS : 1)
  world.clock.set(pod, Math.ceil(earliest / PERIOD_SECONDS) * PERIOD_SECONDS, { type: 'pod-collection', why })
}

export const podCollector: Controller = (plane) => {
  const queue = plane.queueOf('Pod', 'control', (pod) => sync(plane, pod))
  plane.store.watch('Pod', (before, after) => {
    if (after?.spec.nodeName && (!before || isTerminating(after))) queue.add(uidOf(after))
  })
  plane.store.watch('Node', (before, after) => {
    if (before && after && isOutOfService(before) === isOutOfService(after)) return
    for (const pod of plane.podsOn((after ?? before)?.metadata.name ?? '')) queue.add(uidOf(pod))
  })
  plane.onTimer('pod-collection', ({ object, cause: { why } }) => {
    const pod = plane.store.latest(object)
    if (pod && isKind(pod, 'Pod')) deletePod(plane, pod, { type: 'garbage-collected', why }, 0)
  })
}
