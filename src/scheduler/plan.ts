import type { Pod } from '../kube/types.ts'
import type { Filter, Rules } from './plugin.ts'
import { PLUGINS } from './plugins.ts'
import type { Profile } from './profiles.ts'
import { priorityOf } from './queue-order.ts'
import type { NodeInfo } from './snapshot/node-info.ts'
import { isSamePod, type Snapshot } from './snapshot/snapshot.ts'
import type { Blocker, Failure } from './verdicts.ts'

export interface Step {
  name: string
  weight: number
  rules: Rules
}

/** A profile's plugins, prepared for one class of pods. */
export class Plan {
  readonly profile: Profile
  readonly snapshot: Snapshot
  readonly blockers: readonly Blocker[]
  readonly onlyNodes: ReadonlySet<string> | undefined
  readonly filters: readonly Step[]
  readonly scorers: readonly Step[]

  constructor(pod: Pod, profile: Profile, snapshot: Snapshot) {
    const prepared = new Map<string, Rules | undefined>()
    for (const { name, prepare } of PLUGINS) prepared.set(name, prepare(pod, snapshot, profile.argsOf(name)))
    const stepsAt = (stage: keyof Profile['stages']): Step[] => {
      const steps: Step[] = []
      for (const [name, weight] of profile.stages[stage]) {
        const rules = prepared.get(name)
        if (rules) steps.push({ name, weight, rules })
      }
      return steps
    }
    const early = stepsAt('preFilter')
    this.profile = profile
    this.snapshot = snapshot
    this.blockers = snapshot.nodes.byScan.length ? early.flatMap(({ rules }) => rules.blockers ?? []) : NO_NODES
    this.onlyNodes = early.find(({ rules }) => rules.onlyNodes)?.rules.onlyNodes
    this.filters = stepsAt('filter').filter(({ rules }) => rules.filter)
    this.scorers = stepsAt('score').filter(({ rules }) => rules.score)
  }
}

const NO_NODES: readonly Blocker[] = [{ kind: 'no-nodes' }]

export function filtersOf(steps: readonly Step[]): Filter[] {
  const filters: Filter[] = []
  for (const { rules } of steps) {
    const filter = rules.filter?.()
    if (filter) filters.push(filter)
  }
  return filters
}

/** One pod's filters, asked plainly, node by node, of the pods as they are at the time. */
export class Judge {
  private readonly plan: Plan
  /** By node: the nominated pods for which this one must leave room. */
  private readonly rivals = new Map<NodeInfo, Pod[]>()
  private filters: Filter[] = []
  private madeAt = -1

  constructor(plan: Plan, pod: Pod) {
    this.plan = plan
    for (const nominee of plan.snapshot.nominees.values()) {
      const node = plan.snapshot.nodes.get(nominee.status?.nominatedNodeName)
      if (!node || isSamePod(nominee, pod) || priorityOf(nominee) < priorityOf(pod)) continue
      this.rivals.set(node, [...(this.rivals.get(node) ?? []), nominee])
    }
  }

  get contested(): Iterable<NodeInfo> {
    return this.rivals.keys()
  }

  passes(node: NodeInfo): boolean {
    return !this.ask(node, (filters) => filters.filter(({ passes }) => !passes(node))).length
  }

  /** Those of the first filter that fails, which is where Kubernetes stops. */
  firstFailures(node: NodeInfo): readonly Failure[] {
    return this.ask(node, (filters) => filters.find(({ passes }) => !passes(node))?.failures(node) ?? [])
  }

  allFailures(node: NodeInfo): readonly Failure[] {
    return this.ask(node, (filters) => filters.flatMap(({ failures }) => failures(node)))
  }

  /** A node must do both with its nominated pods and without them, since they may never come. */
  private ask<T>(node: NodeInfo, objections: (filters: readonly Filter[]) => readonly T[]): readonly T[] {
    const rivals = this.rivals.get(node)
    const withRivals = rivals && this.plan.snapshot.with(rivals, node, () => objections(this.current()))
    return withRivals?.length ? withRivals : objections(this.current())
  }

  private current(): readonly Filter[] {
    const { changeCount } = this.plan.snapshot.pods
    if (this.madeAt !== changeCount) this.filters = filtersOf(this.plan.filters)
    this.madeAt = changeCount
    return this.filters
  }
}
