import { mixHashes } from '../kube/hash.ts'
import type { Plan, Step } from './plan.ts'
import type { NodeInfo } from './snapshot/node-info.ts'
import type { Scores } from './verdicts.ts'

/** Fills `scores` with one plugin's, unweighted. False if it has nothing to say. */
function scoreWith({ name, rules }: Step, plan: Plan, feasible: readonly NodeInfo[], scores: Int32Array): boolean {
  const score = rules.score?.(feasible)
  if (!score) return false
  let at = 0
  if (rules.staticKey === undefined || plan.onlyNodes) for (const node of feasible) scores[at++] = score(node)
  else {
    const shared = plan.snapshot.nodes.column(`score ${name} ${rules.staticKey}`, score)
    for (const { slot } of feasible) scores[at++] = shared[slot] ?? 0
  }
  rules.normalize?.(scores)
  return true
}

/** For each feasible node. */
export function scoresByPlugin(plan: Plan, feasible: readonly NodeInfo[]): Scores[] {
  if (!feasible.length) return []
  const all = feasible.map((): Scores => ({}))
  const scores = new Int32Array(feasible.length)
  for (const step of plan.scorers) {
    if (!scoreWith(step, plan, feasible, scores)) continue
    for (const [at, ofNode] of all.entries()) ofNode[step.name] = (scores[at] ?? 0) * step.weight
  }
  return all
}

let scratch = { scores: new Int32Array(0), totals: new Float64Array(0) }

/** The node with the highest total. Among equals, `luck` and the node's name decide, whatever their order. */
export function bestOf(
  plan: Plan,
  feasible: readonly NodeInfo[],
  luck: number,
): { node: NodeInfo | undefined; tiedWith: number } {
  const count = feasible.length
  if (count < 2) return { node: feasible[0], tiedWith: 0 }
  if (scratch.scores.length < count) scratch = { scores: new Int32Array(count), totals: new Float64Array(count) }
  const scores = scratch.scores.subarray(0, count)
  const totals = scratch.totals.fill(0, 0, count)
  for (const step of plan.scorers) {
    if (!scoreWith(step, plan, feasible, scores)) continue
    const { weight } = step
    for (let at = 0; at < count; at++) totals[at] = (totals[at] ?? 0) + (scores[at] ?? 0) * weight
  }

  let best: NodeInfo | undefined
  let [bestTotal, bestDraw, tiedWith] = [-Infinity, 0, 0]
  for (let at = 0; at < count; at++) {
    const node = feasible[at]
    const total = totals[at] ?? 0
    if (!node || total < bestTotal) continue
    const draw = mixHashes(luck, node.hash)
    tiedWith = total > bestTotal ? 0 : tiedWith + 1
    if (total > bestTotal || draw > bestDraw) {
      best = node
      bestTotal = total
      bestDraw = draw
    }
  }
  return { node: best, tiedWith }
}
