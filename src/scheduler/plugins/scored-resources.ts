import type { Amounts } from '../../kube/pod-requests.ts'
import type { WeightedResource } from '../../kube/types.ts'
import type { Ledger, Ledgers } from '../snapshot/ledgers.ts'

export interface ScoredResource {
  ledger: Ledger
  requested: number
  weight: number
}

const BY_DEFAULT: readonly WeightedResource[] = [{ name: 'cpu' }, { name: 'memory' }]
const ALWAYS_SCORED = new Set(['cpu', 'memory', 'ephemeral-storage'])

/** The resources that count toward a score. One such as a GPU counts only for a pod that asks for it. */
export function scoredResources(
  configured: readonly WeightedResource[] | undefined,
  requests: Amounts,
  ledgers: Ledgers,
): ScoredResource[] {
  const scored: ScoredResource[] = []
  for (const { name, weight } of configured?.length ? configured : BY_DEFAULT) {
    const requested = requests.get(name) ?? 0
    if (requested || ALWAYS_SCORED.has(name)) scored.push({ ledger: ledgers.of(name), requested, weight: weight || 1 })
  }
  return scored
}
