import { controllerOf, isFinished, isTerminating } from '../../kube/pods.ts'
import type { KubeObject, Pod } from '../../kube/types.ts'
import { isReady } from '../objects.ts'
import { uidOf, type ObjectStore } from '../store/object-store.ts'

export interface Tally {
  active: number
  /** Of the active ones. */
  ready: number
  terminating: number
}

const EMPTY: Readonly<Tally> = { active: 0, ready: 0, terminating: 0 }

/** Running counts of each controller's pods, so that a binding does not make its owner list them all. */
export class Tallies {
  private readonly byOwner = new Map<string, Tally>()

  constructor(store: ObjectStore) {
    store.follow('Pod', ({ object }, before) => {
      if (before) this.count(before, -1)
      if (object) this.count(object, 1)
    })
  }

  of(owner: KubeObject): Readonly<Tally> {
    return this.byOwner.get(uidOf(owner)) ?? EMPTY
  }

  private count(pod: Pod, step: number): void {
    const uid = controllerOf(pod)?.uid
    if (uid === undefined || isFinished(pod)) return
    let tally = this.byOwner.get(uid)
    if (!tally) this.byOwner.set(uid, (tally = { ...EMPTY }))
    if (isTerminating(pod)) tally.terminating += step
    else {
      tally.active += step
      if (isReady(pod)) tally.ready += step
    }
  }
}
