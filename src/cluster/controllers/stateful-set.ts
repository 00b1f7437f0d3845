import { controllerOf, isFinished, isTerminating } from '../../kube/pods.ts'
import type { KubeObject, Pod, StatefulSet } from '../../kube/types.ts'
import type { Controller, ControlPlane } from '../control-plane.ts'
import { deletePod } from '../lifecycle.ts'
import { revisionHash } from '../names.ts'
import { isActive, isWaiting, REVISION_HASH_LABEL, unlessZero } from '../objects.ts'
import { awaitAvailability, countAvailable, isAvailable } from '../pods/availability.ts'
import { claimBySelector, watchOwnedPods } from '../pods/ownership.ts'
import { PodMaker } from '../pods/pod-maker.ts'
import { revisionNameOf, Revisions, withTemplateLabels } from '../pods/revisions.ts'
import { isEdit, writeStatus } from '../status.ts'
import { uidOf } from '../store/object-store.ts'
import { replicasOf } from './deployment/replica-sets.ts'
import { applyClaimRetention, claimVolumes, createClaims, ordinalOf } from './stateful-claims.ts'

const isOrdered = ({ spec }: StatefulSet): boolean => spec.podManagementPolicy !== 'Parallel'
const firstOrdinal = ({ spec }: StatefulSet): number => spec.ordinals?.start ?? 0
const firstUpdated = (set: StatefulSet): number =>
  firstOrdinal(set) + (set.spec.updateStrategy?.rollingUpdate?.partition ?? 0)

class StatefulSets {
  private readonly plane: ControlPlane
  private readonly maker: PodMaker
  private readonly revisions: Revisions<StatefulSet>
  /** Up to which ordinal each set's pods were just seen to be in order, so that a long set is not walked again for each pod. */
  private readonly checked = new Map<string, number>()

  constructor(plane: ControlPlane) {
    this.plane = plane
    claimBySelector(plane, 'StatefulSet', 'Pod', (set, pod) => ordinalOf(set, pod) !== undefined)
    const statuses = plane.queueOf('StatefulSet', 'status', (set) => this.report(set))
    const queue = plane.queueOf('StatefulSet', 'control', (set) => {
      if (!isTerminating(set)) this.sync(set)
      statuses.add(uidOf(set))
    })
    this.maker = new PodMaker(plane, 'StatefulSet', queue)
    this.revisions = new Revisions(plane.journal, (set, number) => {
      const recorded = number === 1 ? this.liveRevision(set) : undefined
      const name = recorded ?? `${set.metadata.name}-${revisionHash(set, number)}`
      return { name, template: withTemplateLabels(set.spec.template, { [REVISION_HASH_LABEL]: name }) }
    })
    const recheck = (uid: string): void => {
      this.checked.delete(uid)
      queue.add(uid)
    }
    plane.onSettled(() => this.checked.size && this.checked.clear())
    plane.store.watch('StatefulSet', (before, after) => after && isEdit(before, after) && recheck(uidOf(after)))
    watchOwnedPods(plane, 'StatefulSet', (uid, before, after) => {
      const isComingUp = after && isActive(after) && before?.status?.phase !== 'Running'
      if (!isComingUp) return recheck(uid)
      const set = plane.byUid(uid) as StatefulSet | undefined
      // A parallel set waits for a pod only in a rolling update.
      if (set && before && !isOrdered(set) && plane.tallies.of(set).ready < replicasOf(set) && !this.isUpdating(set))
        statuses.add(uid)
      else queue.add(uid)
    })
    // A pod of another owner, or a claim that is being deleted, may have held a name that a set needs.
    const nameFreed = (before: KubeObject | undefined, after: KubeObject | undefined): void => {
      if (!before || after || !/-\d+$/.test(before.metadata.name)) return
      if (before.kind === 'Pod' && controllerOf(before)?.kind === 'StatefulSet') return
      for (const set of plane.list('StatefulSet', before.metadata.namespace)) recheck(uidOf(set))
    }
    plane.store.watch('Pod', nameFreed)
    plane.store.watch('PersistentVolumeClaim', nameFreed)
    plane.onTimer('min-ready', ({ object }) => queue.add(uidOf(object)))
  }

  private liveRevision(set: StatefulSet): string | undefined {
    const newest = this.plane.controlledBy(set, 'Pod').findLast((pod) => this.plane.isLive(pod))
    const recorded = newest && revisionNameOf(newest)
    return recorded === '' ? recorded : (set.status?.updateRevision ?? recorded)
  }

  private isUpdating(set: StatefulSet): boolean {
    return set.status?.currentRevision !== undefined && set.status.currentRevision !== this.revisions.latest(set).name
  }

  private podAt(set: StatefulSet, ordinal: number): Pod | undefined {
    return this.plane.get('Pod', set.metadata.namespace, `${set.metadata.name}-${ordinal}`)
  }

  private isUp(set: StatefulSet, pod: Pod): boolean {
    return isActive(pod) && isAvailable(this.plane, set, pod)
  }

  private sync(set: StatefulSet): void {
    this.revisions.latest(set)
    if (this.fill(set) && this.trim(set)) this.update(set)
  }

  /** Makes the missing pods. Tells whether the set may go on: an ordered one waits for each pod in turn. */
  private fill(set: StatefulSet): boolean {
    const end = firstOrdinal(set) + replicasOf(set)
    for (let ordinal = this.checked.get(uidOf(set)) ?? firstOrdinal(set); ordinal < end; ordinal++) {
      const pod = this.podAt(set, ordinal)
      if (!pod && !this.create(set, ordinal)) return false
      const isOwn = pod !== undefined && controllerOf(pod)?.uid === uidOf(set)
      if (isOwn && isFinished(pod)) deletePod(this.plane, pod, { type: 'replaced', owner: set, why: 'finished' })
      if (isOwn && isWaiting(pod)) createClaims(this.plane, set, pod.metadata.name)
      if (!isOrdered(set)) continue
      if (!isOwn || !this.isUp(set, pod)) return false
      this.checked.set(uidOf(set), ordinal + 1)
    }
    this.maker.unstall(set)
    return true
  }

  private create(set: StatefulSet, ordinal: number): boolean {
    const latest = this.revisions.latest(set)
    const keepsOld = set.spec.updateStrategy?.type !== 'OnDelete' && ordinal < firstUpdated(set)
    const { template } = (keepsOld && this.revisions.named(set, set.status?.currentRevision)) || latest
    const name = `${set.metadata.name}-${ordinal}`
    return (
      createClaims(this.plane, set, name) &&
      this.maker.make({
        owner: set,
        template,
        wanted: replicasOf(set),
        name,
        labels: { 'apps.kubernetes.io/pod-index': `${ordinal}`, 'statefulset.kubernetes.io/pod-name': name },
        adapt: (spec) => ({
          ...spec,
          hostname: name,
          subdomain: set.spec.serviceName,
          volumes: claimVolumes(set, name, spec),
        }),
      })
    )
  }

  /** Deletes the pods beyond its size, from the last. Tells whether the set may go on. */
  private trim(set: StatefulSet): boolean {
    const [start, end] = [firstOrdinal(set), firstOrdinal(set) + replicasOf(set)]
    const surplus = this.plane
      .controlledBy(set, 'Pod')
      .map((pod) => ({ pod, ordinal: ordinalOf(set, pod) ?? start }))
      .filter(({ ordinal }) => ordinal < start || ordinal >= end)
      .toSorted((a, b) => b.ordinal - a.ordinal)
      .map(({ pod }) => pod)
    // An ordered set gives up a pod that is down only if it is the lowest such.
    const lowestDown = surplus.findLast((pod) => !this.isUp(set, pod))
    for (const pod of isOrdered(set) ? surplus.slice(0, 1) : surplus) {
      if (isOrdered(set) && !this.isUp(set, pod) && pod !== lowestDown) break
      applyClaimRetention(this.plane, set, pod)
      deletePod(this.plane, pod, { type: 'scaled-down', owner: set })
    }
    return !isOrdered(set) || surplus.length === 0
  }

  private update(set: StatefulSet): void {
    if (set.spec.updateStrategy?.type === 'OnDelete') return
    const { name } = this.revisions.latest(set)
    for (let ordinal = firstOrdinal(set) + replicasOf(set) - 1; ordinal >= firstUpdated(set); ordinal--) {
      const pod = this.podAt(set, ordinal)
      if (!pod || controllerOf(pod)?.uid !== uidOf(set)) return
      if (revisionNameOf(pod) !== name)
        return deletePod(this.plane, pod, { type: 'replaced', owner: set, why: 'outdated' })
      if (!this.isUp(set, pod)) return
    }
  }

  private report(set: StatefulSet): void {
    const pods = this.plane.controlledBy(set, 'Pod')
    const countOf = (revision: string): number =>
      pods.filter((pod) => !isTerminating(pod) && revisionNameOf(pod) === revision).length
    const { ready } = this.plane.tallies.of(set)
    const updateRevision = this.revisions.latest(set).name
    const isDone = [pods.length, ready, countOf(updateRevision)].every((count) => count === replicasOf(set))
    const currentRevision = (!isDone && set.status?.currentRevision) || updateRevision
    awaitAvailability(this.plane, set)
    writeStatus(this.plane, set, {
      availableReplicas: countAvailable(this.plane, set),
      currentReplicas: unlessZero(countOf(currentRevision)),
      currentRevision,
      observedGeneration: set.metadata.generation,
      readyReplicas: unlessZero(ready),
      replicas: pods.length,
      updatedReplicas: unlessZero(countOf(updateRevision)),
      updateRevision,
    })
  }
}

export const statefulSetController: Controller = (plane) => void new StatefulSets(plane)
