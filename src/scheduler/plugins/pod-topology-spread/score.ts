import { HOSTNAME_LABEL } from '../../../kube/selectors.ts'
import type { Pod } from '../../../kube/types.ts'
import { UNRANKED, type Score } from '../../plugin.ts'
import { DomainCounts } from '../../snapshot/domain-counts.ts'
import type { NodeInfo } from '../../snapshot/node-info.ts'
import type { Domains, Topology } from '../../snapshot/nodes.ts'
import type { Snapshot } from '../../snapshot/snapshot.ts'
import { countedNodes, countedPods, type Spread } from './constraints.ts'

/** More would rank the nodes no differently, and might not fit a score's 32 bits. */
const MOST_SLACK = 10_000_000

/** The nodes that lack the label make one domain more. */
function domainsAmong(nodes: readonly NodeInfo[], { domains, inUse }: Topology): number {
  const seen = new Set<number | undefined>()
  for (const { slot } of nodes) if (seen.add(domains[slot]).size === inUse) break
  return seen.size
}

/** By hostname, each node is a domain of its own, whatever its label says and whatever the policies. */
function eachNodeAlone({ nodes }: Snapshot): Domains {
  const { domains } = nodes.topology(HOSTNAME_LABEL)
  return { domains: nodes.column('alone', ({ slot }) => (domains[slot] ? slot + 1 : 0)), size: nodes.slotCount + 1 }
}

/** A penalty that grows with the matching pods in a node's domains. Only the system's defaults forgive a missing label. */
export function crowdingScore(
  spreads: readonly Spread[],
  needsLabels: boolean,
  pod: Pod,
  snapshot: Snapshot,
): (feasible: readonly NodeInfo[]) => Score {
  const labels = needsLabels ? spreads.map(({ constraint }) => constraint.topologyKey) : []
  const parts = spreads.map((spread) => {
    const { topologyKey, maxSkew } = spread.constraint
    const isByNode = topologyKey === HOSTNAME_LABEL
    const topology = snapshot.nodes.topology(topologyKey)
    const counted = isByNode ? eachNodeAlone(snapshot) : countedNodes(spread, labels, pod, snapshot)
    const tally = new DomainCounts(snapshot.pods, counted, countedPods(spread, pod, snapshot))
    return { isByNode, topology, tally, slack: Math.min(maxSkew - 1, MOST_SLACK) }
  })
  const isRanked = ({ slot }: NodeInfo): boolean => parts.every(({ topology }) => topology.domains[slot])

  return (feasible) => {
    const ranked = needsLabels ? feasible.filter(isRanked) : feasible
    const now = parts.map(({ isByNode, topology, tally, slack }) => {
      // The more domains there are, the more each pod in one weighs.
      const weight = Math.log((isByNode ? ranked.length : domainsAmong(ranked, topology)) + 2)
      return { domains: isByNode ? tally.domains : topology.domains, counts: tally.current(), weight, slack }
    })
    return ({ slot }) => {
      let penalty = 0
      for (const { domains, counts, weight, slack } of now) {
        const domain = domains[slot]
        if (domain) penalty += (counts[domain] ?? 0) * weight + slack
        else if (needsLabels) return UNRANKED
      }
      return Math.floor(penalty + 0.5)
    }
  }
}
