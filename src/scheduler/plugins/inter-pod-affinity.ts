import { MAX_SCORE, type Plugin, type Score } from '../plugin.ts'
import { podTermsOf } from '../snapshot/held-terms.ts'
import { affinityFilter } from './inter-pod-affinity/filter.ts'
import { countSelected, termsSelecting, type CountedTerm } from './inter-pod-affinity/terms.ts'

/** Each pod in a node's domain adds a term's weight, or takes it away. */
function closenessScore(terms: readonly CountedTerm[], hardWeight: number): Score | undefined {
  const pulls = terms
    .map(({ tally, podTerm: { repels, weight } }) => ({
      tally,
      weight: repels ? -(weight ?? 0) : (weight ?? hardWeight),
    }))
    .filter(({ tally, weight }) => weight && tally.total())
    .map(({ tally, weight }) => ({ domains: tally.domains, counts: tally.current(), weight }))
  if (!pulls.length) return undefined
  return ({ slot }) => {
    let sum = 0
    for (const { domains, counts, weight } of pulls) sum += weight * (counts[domains[slot] ?? 0] ?? 0)
    return sum
  }
}

/** Keeps a pod near some pods and away from others. The terms of the pods that are there count too. */
export const interPodAffinity: Plugin = {
  name: 'InterPodAffinity',
  reach: 'cluster',
  weight: 2,
  prepare(pod, snapshot, { hardPodAffinityWeight = 1, ignorePreferredTermsOfExistingPods }) {
    const terms = podTermsOf(pod)
    const required = terms.filter(({ weight }) => weight === undefined)
    const preferred = terms
      .filter(({ weight }) => weight !== undefined)
      .map((term) => countSelected(term, [term], pod, snapshot))
    const theirs = termsSelecting(pod, snapshot)
    const isScored = preferred.length > 0 || !ignorePreferredTermsOfExistingPods
    return {
      filter: affinityFilter(required, theirs, pod, snapshot),
      score: () => (isScored ? closenessScore([...preferred, ...theirs()], hardPodAffinityWeight) : undefined),
      normalize: (score, least, most) => (most > least ? MAX_SCORE * ((score - least) / (most - least)) : 0),
    }
  },
}
