import { mixHashes } from '../kube/hash.ts'
import type { Plan, Step } from './plan.ts'
import { UNRANKED, type Score } from './plugin.ts'
import { shortcutsOf } from './shortcuts.ts'
import type { NodeInfo } from './snapshot/node-info.ts'
import type { Scores } from './verdicts.ts'

const weighted = ({ rules: { normalize }, weight }: Step, raw: number, least: number, most: number): number =>
  raw === UNRANKED ? 0 : weight * (normalize ? Math.trunc(normalize(raw, least, most)) : raw)

/** For each feasible node, worked out the plain way. */
export function scoresByPlugin(plan: Plan, feasible: readonly NodeInfo[]): Scores[] {
  const byPlugin = plan.scorers.all.flatMap((step) => {
    const score = feasible.length ? step.rules.score?.(feasible) : undefined
    if (!score) return []
    const raws = feasible.map(score)
    const ranked = raws.filter((raw) => raw !== UNRANKED)
    const [least, most] = [Math.min(...ranked), Math.max(...ranked)]
    return [{ name: step.name, scores: raws.map((raw) => weighted(step, raw, least, most)) }]
  })
  return feasible.map((_, at) => Object.fromEntries(byPlugin.map(({ name, scores }) => [name, scores[at] ?? 0])))
}

/** The feasible nodes' totals, less whatever is the same for all of them. Its arrays serve one pod after another. */
class Totals {
  readonly totals: Float64Array
  private readonly slots: Int32Array
  private readonly raws: Int32Array
  /** The weighted score for each raw one, counted from the least. */
  private readonly table = new Float64Array(32)
  private count = 0

  constructor(size: number) {
    this.totals = new Float64Array(size)
    this.slots = new Int32Array(size)
    this.raws = new Int32Array(size)
  }

  begin(feasible: readonly NodeInfo[], localScores: Float64Array): void {
    const { totals, slots } = this
    this.count = feasible.length
    for (let at = 0; at < feasible.length; at++) {
      const slot = feasible[at]?.slot ?? 0
      slots[at] = slot
      totals[at] = localScores[slot] ?? 0
    }
  }

  addColumn(step: Step, scores: Int32Array): void {
    const { raws, slots, count } = this
    for (let at = 0; at < count; at++) raws[at] = scores[slots[at] ?? 0] ?? 0
    this.addRaws(step)
  }

  addScore(step: Step, score: Score, feasible: readonly NodeInfo[]): void {
    const { raws } = this
    let at = 0
    for (const node of feasible) raws[at++] = score(node)
    this.addRaws(step)
  }

  private addRaws(step: Step): void {
    const { raws, totals, table, count } = this
    let least = -UNRANKED
    let most = UNRANKED
    let isAllRanked = true
    for (let at = 0; at < count; at++) {
      const raw = raws[at] ?? 0
      if (raw > most) most = raw
      if (raw === UNRANKED) isAllRanked = false
      else if (raw < least) least = raw
    }
    if (isAllRanked && least === most) return
    if (isAllRanked && most - least < table.length) {
      for (let raw = least; raw <= most; raw++) table[raw - least] = weighted(step, raw, least, most)
      for (let at = 0; at < count; at++) totals[at] = (totals[at] ?? 0) + (table[(raws[at] ?? 0) - least] ?? 0)
      return
    }
    let [raw, score] = [UNRANKED, 0]
    for (let at = 0; at < count; at++) {
      if (raws[at] !== raw) score = weighted(step, (raw = raws[at] ?? 0), least, most)
      totals[at] = (totals[at] ?? 0) + score
    }
  }
}

let sums = new Totals(0)

/**
 * Of the nodes that `scan` has just found, the one with the highest total.
 * Among equals, `luck` and the node's name decide, whatever their order.
 */
export function bestOf(
  plan: Plan,
  feasible: readonly NodeInfo[],
  luck: number,
): { node: NodeInfo | undefined; tiedWith: number } {
  if (feasible.length < 2) return { node: feasible[0], tiedWith: 0 }
  if (sums.totals.length < feasible.length) sums = new Totals(feasible.length * 2)
  sums.begin(feasible, plan.snapshot.memo.of(plan))
  for (const { step, scores } of shortcutsOf(plan).columns) sums.addColumn(step, scores)
  for (const step of plan.scorers.cluster) {
    const score = step.rules.score?.(feasible)
    if (score) sums.addScore(step, score, feasible)
  }
  return highest(feasible, sums.totals, luck)
}

function highest(feasible: readonly NodeInfo[], totals: Float64Array, luck: number): ReturnType<typeof bestOf> {
  let best: NodeInfo | undefined
  let bestTotal = -Infinity
  let bestDraw = 0
  let tiedWith = 0
  for (let at = 0; at < feasible.length; at++) {
    const total = totals[at] ?? 0
    if (total < bestTotal) continue
    const draw = mixHashes(luck, feasible[at]?.hash ?? 0)
    tiedWith = total > bestTotal ? 0 : tiedWith + 1
    if (total > bestTotal || draw > bestDraw) {
      best = feasible[at]
      bestTotal = total
      bestDraw = draw
    }
  }
  return { node: best, tiedWith }
}
