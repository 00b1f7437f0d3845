import { groupBy } from '../../kube/records.ts'
import type { PlacedPod } from './node-info.ts'
import type { Domains } from './nodes.ts'
import type { PlacedPods } from './placed-pods.ts'

export interface PodSet {
  has: (placed: PlacedPod) => boolean
  /** All that it has, and maybe others. */
  candidates: () => Iterable<PlacedPod>
}

/**
 * How many pods of a set are in each domain. It catches up on the pods that came and went since it was
 * last read, so a binding costs it one test. It is good until a node changes.
 */
export class DomainCounts {
  /** By slot. Pods in domain 0 are not counted. */
  readonly domains: Int32Array
  private readonly pods: PlacedPods
  private readonly set: PodSet
  private readonly counts: Int32Array
  private sum = 0
  private seen = -Infinity

  constructor(pods: PlacedPods, { domains, size }: Domains, set: PodSet) {
    this.pods = pods
    this.set = set
    this.domains = domains
    this.counts = new Int32Array(size)
  }

  /** By domain. */
  current(): Int32Array {
    if (!this.pods.replay(this.seen, this.count)) {
      if (this.sum) this.counts.fill((this.sum = 0))
      for (const placed of this.set.candidates()) this.count(placed, 1)
    }
    this.seen = this.pods.changeCount
    return this.counts
  }

  total(): number {
    this.current()
    return this.sum
  }

  /** By domain. Worked out afresh. */
  members(): Map<number | undefined, PlacedPod[]> {
    return groupBy([...this.set.candidates()].filter(this.set.has), ({ node }) => this.domains[node.slot])
  }

  private readonly count = (placed: PlacedPod, sign: number): void => {
    const domain = this.domains[placed.node.slot]
    if (!domain || !this.set.has(placed)) return
    this.counts[domain] = (this.counts[domain] ?? 0) + sign
    this.sum += sign
  }
}
