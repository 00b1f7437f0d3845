// Finds enough feasible nodes, as fast as it can. `Judge` gives the same answers the plain way.
import { entryOf } from '../kube/records.ts'
import type { Pod } from '../kube/types.ts'
import { filtersOf, Judge, type Plan, type Step } from './plan.ts'
import type { NodeInfo } from './snapshot/node-info.ts'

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

/** The nodes that are worth asking the other filters about, each with its place in the whole list. */
interface Shortlist {
  nodes: readonly NodeInfo[]
  places: readonly number[]
  /** The length of the whole list. */
  total: number
  filters: readonly Step[]
}

const isStatic = ({ rules }: Step): boolean => rules.staticKey !== undefined

function shortlistOf({ snapshot: { nodes }, onlyNodes, filters }: Plan): Shortlist {
  if (onlyNodes) {
    const named = [...onlyNodes].flatMap((name) => nodes.get(name) ?? []).toSorted((a, b) => a.sequence - b.sequence)
    return { nodes: named, places: [...named.keys()], total: named.length, filters }
  }
  const statics = filters.filter(isStatic)
  const key = `filter ${statics.map(({ name, rules }) => `${name} ${rules.staticKey}`).join('\n')}`
  const passing = nodes.derived(key, () => {
    const checks = filtersOf(statics)
    const passes = nodes.column(key, (node) => Number(checks.every((check) => check.passes(node))))
    const list = { nodes: new Array<NodeInfo>(), places: new Array<number>() }
    for (const [place, node] of nodes.byScan.entries()) {
      if (!passes[node.slot]) continue
      list.nodes.push(node)
      list.places.push(place)
    }
    return list
  })
  return { ...passing, total: nodes.byScan.length, filters: filters.filter((step) => !isStatic(step)) }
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

const shortlists = new WeakMap<Plan, Shortlist>()

/** The verdicts on the nodes that other pods are nominated for. */
function contestedVerdicts(plan: Plan, pod: Pod): Map<NodeInfo, boolean> | undefined {
  if (!plan.snapshot.nominees.size) return undefined
  const judge = new Judge(plan, pod)
  return new Map([...judge.contested].map((node) => [node, judge.passes(node)]))
}

export function scan(plan: Plan, pod: Pod, start: number): Scan {
  const { nodes: all } = plan.snapshot
  if (plan.blockers.length) return { feasible: [], nextStart: start }
  const nominated = all.get(pod.status?.nominatedNodeName)
  if (nominated && new Judge(plan, pod).passes(nominated)) return { feasible: [nominated], nextStart: start }

  const { nodes, places, total, filters } = entryOf(shortlists, plan, () => shortlistOf(plan))
  const wanted = plan.profile.isScoring ? enoughNodes(total, plan.profile.percentageOfNodesToScore) : 1
  const contested = contestedVerdicts(plan, pod)
  const checks = filtersOf(filters).map(({ passes }) => passes)
  const from = total && start % total
  const feasible: NodeInfo[] = []
  let examined = total
  let at = firstAtOrAfter(places, from)
  scanning: for (let left = nodes.length; left > 0; left--, at++) {
    if (at === nodes.length) at = 0
    const node = nodes[at]
    if (!node || contested?.get(node) === false) continue
    for (const passes of checks) if (!passes(node)) continue scanning
    // It is one feasible node too many that ends the scan, and the next scan begins with it.
    if (feasible.length === wanted) {
      examined = ((places[at] ?? 0) - from + total) % total
      break
    }
    feasible.push(node)
  }
  return { feasible, nextStart: (start + examined) % all.byScan.length }
}
