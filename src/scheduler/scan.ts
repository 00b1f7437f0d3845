// Finds enough feasible nodes, as fast as it can. `Judge` gives the same answers the plain way.
import type { Pod } from '../kube/types.ts'
import { Judge } from './judge.ts'
import { filtersOf, type Plan } from './plan.ts'
import { BLOCKED, shortcutsOf } from './shortcuts.ts'
import type { NodeInfo } from './snapshot/node-info.ts'
import { UNKNOWN } from './snapshot/node-memo.ts'

export interface Scan {
  feasible: NodeInfo[]
  /** Where the next pod's scan begins. */
  nextStart: number
}

const FEWEST_NODES = 100
const LEAST_PERCENTAGE = 5

/** In a large cluster the scheduler stops looking once it has this many to choose among. */
export function enoughNodes(count: number, percentage: number): number {
  if (count < FEWEST_NODES) return count
  const share = percentage || Math.max(LEAST_PERCENTAGE, 50 - Math.floor(count / 125))
  return Math.max(FEWEST_NODES, Math.floor((count * share) / 100))
}

function firstAtOrAfter(places: readonly number[], place: number): number {
  let [low, high] = [0, places.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((places[middle] ?? 0) < place) low = middle + 1
    else high = middle
  }
  return low
}

/** The filters that read other nodes' pods, and the one that keeps room for nominated pods. */
function checksOf(plan: Plan, pod: Pod): ((node: NodeInfo) => boolean)[] {
  if (!plan.snapshot.nominees.size) return filtersOf(plan.filters.cluster).map(({ passes }) => passes)
  const judge = new Judge(plan, pod)
  const taken = new Set([...judge.contested].filter((node) => !judge.passes(node)))
  return [...filtersOf(plan.filters.cluster).map(({ passes }) => passes), (node) => !taken.has(node)]
}

export function scan(plan: Plan, pod: Pod, start: number): Scan {
  const { snapshot, profile } = plan
  if (plan.blockers.length) return { feasible: [], nextStart: start }
  const nominated = snapshot.nodes.get(pod.status?.nominatedNodeName)
  if (nominated && new Judge(plan, pod).passes(nominated)) return { feasible: [nominated], nextStart: start }

  const { shortlist, localScoreOf } = shortcutsOf(plan)
  const { nodes, places, total } = shortlist
  const wanted = profile.isScoring ? enoughNodes(total, profile.percentageOfNodesToScore) : 1
  const checks = checksOf(plan, pod)
  const localScores = snapshot.memo.of(plan)
  const from = total && start % total
  // Made at its full length, to be written over.
  const feasible = nodes.slice(0, wanted)
  let found = 0
  let examined = total
  let at = firstAtOrAfter(places, from)
  scanning: for (let left = nodes.length; left > 0; left--, at++) {
    if (at === nodes.length) at = 0
    const node = nodes[at]
    if (!node) break
    for (let check = 0; check < checks.length; check++) if (!checks[check]?.(node)) continue scanning
    if (localScores[node.slot] === UNKNOWN) localScores[node.slot] = localScoreOf(node)
    if (localScores[node.slot] === BLOCKED) continue
    // It is one feasible node too many that ends the scan, and the next scan begins with it.
    if (found === wanted) {
      examined = ((places[at] ?? 0) - from + total) % total
      break
    }
    feasible[found++] = node
  }
  feasible.length = found
  return { feasible, nextStart: (start + examined) % snapshot.nodes.byScan.length }
}
