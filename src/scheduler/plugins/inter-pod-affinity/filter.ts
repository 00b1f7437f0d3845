import { entryOf, own } from '../../../kube/records.ts'
import type { Pod } from '../../../kube/types.ts'
import type { Filter } from '../../plugin.ts'
import type { PodTerm } from '../../snapshot/held-terms.ts'
import type { Snapshot } from '../../snapshot/snapshot.ts'
import type { Failure } from '../../verdicts.ts'
import { countSelected, selects, type CountedTerm } from './terms.ts'

const plugin = 'InterPodAffinity'

interface Check extends CountedTerm {
  kind: 'pod-affinity' | 'pod-anti-affinity' | 'existing-anti-affinity'
  allows: (slot: number) => boolean
}

function attraction(term: CountedTerm, isFirstOfItsKind: boolean): Check {
  const [{ domains }, counts] = [term.tally, term.tally.current()]
  const allows = (slot: number): boolean => !!domains[slot] && (isFirstOfItsKind || !!counts[domains[slot]])
  return { ...term, kind: 'pod-affinity', allows }
}

function repulsion(term: CountedTerm, kind: Check['kind']): Check {
  const [{ domains }, counts] = [term.tally, term.tally.current()]
  return { ...term, kind, allows: (slot) => !counts[domains[slot] ?? 0] }
}

/** The pod's required terms, and the required anti-affinity of the pods that are there. */
export function affinityFilter(
  required: readonly PodTerm[],
  theirs: () => readonly CountedTerm[],
  pod: Pod,
  snapshot: Snapshot,
): () => Filter | undefined {
  // One and the same pod must meet all the affinity terms, while each anti-affinity term stands alone.
  const attracting = required.filter(({ repels }) => !repels)
  const near = attracting.map((term) => countSelected(term, attracting, pod, snapshot))
  const apart = required.filter(({ repels }) => repels).map((term) => countSelected(term, [term], pod, snapshot))
  const attractsItself = attracting.every(({ term }) => selects(term, pod.metadata.namespace, pod, snapshot))

  return () => {
    // Or else no pod of a group that wants to be together could ever start.
    const isFirstOfItsKind = attractsItself && near.every(({ tally }) => !tally.total())
    const checks = [
      ...near.map((term) => attraction(term, isFirstOfItsKind)),
      ...apart.map((term) => repulsion(term, 'pod-anti-affinity')),
      ...theirs()
        .filter(({ repels, weight }) => repels && weight === undefined)
        .map((term) => repulsion(term, 'existing-anti-affinity')),
    ]
    if (!checks.length) return undefined

    const occupants = new Map<Check, Map<number | undefined, Pod | undefined>>()
    const occupantOf = (check: Check, slot: number): Pod | undefined =>
      entryOf(occupants, check, () => {
        const byDomain = [...check.tally.members()]
        return new Map(byDomain.map(([domain, members]) => [domain, snapshot.oldest(members)]))
      }).get(check.tally.domains[slot] ?? 0)

    return {
      passes({ slot }) {
        for (const { allows } of checks) if (!allows(slot)) return false
        return true
      },
      failures: ({ node, slot }) =>
        checks
          .filter(({ allows }) => !allows(slot))
          .flatMap((check): Failure[] => {
            const { kind, term, index } = check
            if (kind === 'pod-affinity') {
              return [{ plugin, kind, term, index, domain: own(node.metadata.labels, term.topologyKey) }]
            }
            const other = occupantOf(check, slot)
            return other ? [{ plugin, kind, term, index, other }] : []
          })
          .toSorted((a, b) => age(a, snapshot) - age(b, snapshot)),
    }
  }
}

/** Others' terms come in no order, so they are put in that of their pods, after the pod's own. */
const age = (failure: Failure, { sequenceOf }: Snapshot): number =>
  failure.kind === 'existing-anti-affinity' ? sequenceOf(failure.other) + 1 - 1 / (failure.index + 1) : -1
