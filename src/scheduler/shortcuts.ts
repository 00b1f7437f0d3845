// What need not be worked out again for each pod, by how far each rule reads.
import { entryOf } from '../kube/records.ts'
import { filtersOf, type Plan, type Step } from './plan.ts'
import type { NodeInfo } from './snapshot/node-info.ts'

export const BLOCKED = -1

/** The nodes that pass the filters which read only the node, each with its place in the whole list. */
interface Shortlist {
  nodes: readonly NodeInfo[]
  places: readonly number[]
  /** The length of the whole list. */
  total: number
}

interface Shortcuts {
  shortlist: Shortlist
  /** What the rules that read only a node and its own pods make of it: `BLOCKED`, or their weighted scores. */
  localScoreOf: (node: NodeInfo) => number
  /** The raw scores that read only the node, by slot. One that is the same for all nodes is left out. */
  columns: readonly { step: Step; scores: Int32Array }[]
}

function shortlistFrom(all: readonly NodeInfo[], passes: (node: NodeInfo) => unknown): Shortlist {
  const [nodes, places]: [NodeInfo[], number[]] = [[], []]
  all.forEach((node, place) => {
    if (!passes(node)) return
    nodes.push(node)
    places.push(place)
  })
  return { nodes, places, total: all.length }
}

function shortlistOf({ snapshot: { nodes }, onlyNodes, filters }: Plan): Shortlist {
  const checks = filtersOf(filters.node)
  const passes = (node: NodeInfo): number => Number(checks.every((check) => check.passes(node)))
  if (onlyNodes) {
    const named = [...onlyNodes].flatMap((name) => nodes.get(name) ?? [])
    return shortlistFrom(
      named.toSorted((a, b) => a.sequence - b.sequence),
      passes,
    )
  }
  let key = 'filter'
  for (const { name, rules } of filters.node) key += `\n${name} ${rules.key}`
  return nodes.derived(key, () => {
    const passed = nodes.column(key, passes)
    return shortlistFrom(nodes.byScan, ({ slot }) => passed[slot])
  })
}

function localScorer({ filters, scorers }: Plan): Shortcuts['localScoreOf'] {
  const checks = filtersOf(filters.load).map(({ passes }) => passes)
  const parts = scorers.load.map(({ rules, weight }) => ({ score: rules.score?.([]), weight }))
  return (node) => {
    for (const passes of checks) if (!passes(node)) return BLOCKED
    let sum = 0
    for (const { score, weight } of parts) if (score) sum += score(node) * weight
    return sum
  }
}

function columnsOf({ snapshot: { nodes }, scorers }: Plan): Shortcuts['columns'] {
  return scorers.node.flatMap((step) => {
    const score = step.rules.score?.([])
    if (!score) return []
    const key = `score ${step.name} ${step.rules.key}`
    const scores = nodes.column(key, score)
    const first = scores[nodes.byScan[0]?.slot ?? 0]
    const varies = nodes.derived(key, () => nodes.byScan.some(({ slot }) => scores[slot] !== first))
    return varies ? [{ step, scores }] : []
  })
}

const known = new WeakMap<Plan, Shortcuts>()

export const shortcutsOf = (plan: Plan): Shortcuts =>
  entryOf(known, plan, () => ({
    shortlist: shortlistOf(plan),
    localScoreOf: localScorer(plan),
    // A DaemonSet's pod has one node and a key of its own, so a column for it would be all waste.
    columns: plan.onlyNodes?.size === 1 ? [] : columnsOf(plan),
  }))
