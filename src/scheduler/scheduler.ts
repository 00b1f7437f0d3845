import { hashText, mixHashes } from '../kube/hash.ts'
import { qualifiedName } from '../kube/pods.ts'
import { entryOf } from '../kube/records.ts'
import type { KubeObject, KubeSchedulerConfiguration, Node, Pod, PodDisruptionBudget } from '../kube/types.ts'
import { Judge } from './judge.ts'
import { messageOf, type Diagnosis } from './message.ts'
import { makePlan, type Plan } from './plan.ts'
import { DEFAULT_PREEMPTION, preempt } from './plugins/default-preemption.ts'
import { isGated, SCHEDULING_GATES } from './plugins/scheduling-gates.ts'
import { volumeBindingsOn } from './plugins/volume-binding.ts'
import { classOf } from './pod-class.ts'
import { DEFAULT_SCHEDULER, DYNAMIC_RESOURCES, profilesOf, type Profile } from './profiles.ts'
import { priorityOf } from './queue-order.ts'
import { bestOf, scoresByPlugin } from './ranking.ts'
import { scan } from './scan.ts'
import { Recent } from './snapshot/recent.ts'
import { Snapshot } from './snapshot/snapshot.ts'
import type { Decision, Evaluation, NodeVerdict, Scores } from './verdicts.ts'

export interface SchedulerSettings {
  /** Breaks ties. */
  seed: number
  /** Lower for an object that was created earlier. */
  sequenceOf: (object: KubeObject) => number
  /** By default, what the budget's status says. */
  disruptionsAllowed?: (budget: PodDisruptionBudget) => number
}

/** A plan holds a few numbers for each node, so only those in use are kept. */
const KEPT_PLANS = 32

/** kube-scheduler's decisions. It changes nothing in the cluster: whoever asks carries them out. */
export class Scheduler {
  private readonly settings: SchedulerSettings
  private readonly snapshot: Snapshot
  private readonly plans = new Recent<Plan>(KEPT_PLANS)
  /** By class: the message of pods that can neither be placed nor preempt. */
  private readonly hopeless = new Map<string, string>()
  private readonly seen = { version: 0, settingVersion: 0 }
  private configured: { by?: KubeSchedulerConfiguration; profiles: [Profile, ...Profile[]] }

  constructor(settings: SchedulerSettings) {
    this.settings = settings
    this.snapshot = new Snapshot(settings.sequenceOf)
    this.configured = { profiles: profilesOf(undefined) }
  }

  /** Tell it of every change to an object, including one that undoes another. */
  observe(before: KubeObject | undefined, after: KubeObject | undefined): void {
    this.snapshot.observe(before, after)
  }

  /** Equal for pods that get the same verdicts. */
  classOf(pod: Pod): string {
    return pod.status?.nominatedNodeName ? `nominee ${qualifiedName(pod)}` : classOf(pod)
  }

  /** Why no profile takes the pod up, if none does. */
  held(pod: Pod): Evaluation['held'] {
    const profile = this.profileOf(pod)
    if (isGated(pod) && (profile?.stages.preEnqueue.has(SCHEDULING_GATES) ?? true)) return 'gated'
    return profile ? undefined : 'other-scheduler'
  }

  /** `scanStart` is the `nextScanStart` of the last binding, or 0. */
  decide(pod: Pod, scanStart: number): Decision {
    const why = this.held(pod)
    if (why) return { kind: 'wait', why }
    if (this.hopeless.size && this.hopeless.has(this.classOf(pod))) return { kind: 'wait', why: 'unschedulable' }
    const plan = this.planFor(pod)
    const { feasible, nextStart } = scan(plan, pod, scanStart)
    const { node, tiedWith } = bestOf(plan, feasible, this.luckOf(pod))
    if (node) {
      const volumes = pod.spec.volumes ? volumeBindingsOn(node.node, pod, this.snapshot) : []
      return { kind: 'bind', node: node.name, tiedWith, nextScanStart: nextStart, volumes }
    }
    // Most waiting pods have no pod below them, and then the reasons can wait until somebody asks.
    const mayPreempt = this.snapshot.pods.hasPriorityBelow(priorityOf(pod))
    const preemption = mayPreempt ? this.diagnose(plan, pod).preemption : undefined
    if (preemption?.kind === 'found')
      return { kind: 'preempt', node: preemption.node.name, victims: preemption.victims }
    if (preemption?.kind === 'victims-leaving') return { kind: 'wait', why: 'unschedulable', keepsNomination: true }
    if (!mayPreempt) this.hopeless.set(this.classOf(pod), '')
    return { kind: 'wait', why: 'unschedulable' }
  }

  /** Of the nodes that `decide` would choose among. When only one fits, nothing is scored. */
  scores(pod: Pod, scanStart: number): Record<string, Scores> {
    const plan = this.planFor(pod)
    const { feasible } = scan(plan, pod, scanStart)
    const scores = feasible.length > 1 ? scoresByPlugin(plan, feasible) : []
    return Object.fromEntries(feasible.map(({ name }, at) => [name, scores[at] ?? {}]))
  }

  /** What Kubernetes says of a pod that it has tried and cannot place. */
  message(pod: Pod): string | undefined {
    if (this.held(pod)) return undefined
    const known = this.hopeless.get(this.classOf(pod))
    if (known) return known
    const plan = this.planFor(pod)
    if (scan(plan, pod, 0).feasible.length) return undefined
    const diagnosis = this.diagnose(plan, pod)
    return this.hopeless.get(this.classOf(pod)) ?? messageOf(diagnosis)
  }

  /**
   * Judges every node by every rule, or only the nodes `among`, which are then not scored.
   * A pod that is on a node is judged as if it were still to be placed.
   */
  evaluate(pod: Pod, among?: readonly Node[]): Evaluation {
    const placed = this.snapshot.placed(pod)
    const subject = placed ? { ...pod, spec: { ...pod.spec, nodeName: undefined } } : pod
    const held = this.held(subject)
    return this.snapshot.without(placed ? [placed] : [], () => {
      const plan = this.planFor(subject)
      const judge = new Judge(plan, subject)
      const { nodes: all } = this.snapshot
      const judged = among?.flatMap(({ metadata }) => all.get(metadata.name) ?? []) ?? all.byCreation
      const nodes = judged.map((info): NodeVerdict => ({ node: info.node, failures: judge.allFailures(info) }))
      const fitting = among || plan.blockers.length ? [] : nodes.filter(({ failures }) => !failures.length)
      const feasible = fitting.map(({ node }) => all.named(node.metadata.name))
      for (const [at, scores] of scoresByPlugin(plan, feasible).entries()) {
        const total = Object.values(scores).reduce((sum, score) => sum + score, 0)
        Object.assign(fitting[at] ?? {}, { scores, total })
      }
      // Two plugins may object to the same missing claim.
      const blockers = [...new Map(plan.blockers.map((blocker) => [JSON.stringify(blocker), blocker])).values()]
      return { ...(held && { held }), blockers, nodes }
    })
  }

  private diagnose(plan: Plan, pod: Pod): Diagnosis {
    const { snapshot } = this
    const { stages, argsOf } = plan.profile
    const [blocker] = plan.blockers
    const judge = new Judge(plan, pod)
    const examined = blocker ? [] : snapshot.nodes.byScan.filter(({ name }) => plan.onlyNodes?.has(name) ?? true)
    const failures = new Map(examined.map((node) => [node, judge.firstFailures(node)]))
    const { disruptionsAllowed = ({ status }) => status?.disruptionsAllowed ?? 0 } = this.settings
    const [args, luck] = [argsOf(DEFAULT_PREEMPTION), this.luckOf(pod)]
    const diagnosis: Diagnosis = {
      nodeCount: snapshot.nodes.byScan.length,
      blocker,
      failures: [...failures.values()],
      triesClaims: stages.postFilter.has(DYNAMIC_RESOURCES),
      preemption: stages.postFilter.has(DEFAULT_PREEMPTION)
        ? preempt({ pod, judge, snapshot, failures, args, luck, disruptionsAllowed })
        : undefined,
    }
    const outcome = diagnosis.preemption?.kind
    if (outcome !== 'found' && outcome !== 'victims-leaving') this.hopeless.set(this.classOf(pod), messageOf(diagnosis))
    return diagnosis
  }

  private luckOf(pod: Pod): number {
    return mixHashes(hashText(String(this.settings.seed)), hashText(qualifiedName(pod)))
  }

  private planFor(pod: Pod): Plan {
    const profile = this.profileOf(pod) ?? this.configured.profiles[0]
    return entryOf(this.plans, classOf(pod), () => makePlan(pod, profile, this.snapshot))
  }

  /** Every question starts here, so this is where answers that a change has spoiled are dropped. */
  private profileOf({ spec }: Pod): Profile | undefined {
    const { snapshot, seen } = this
    if (seen.version !== snapshot.version && this.hopeless.size) this.hopeless.clear()
    if (seen.settingVersion !== snapshot.settingVersion) {
      this.plans.clear()
      const by = snapshot.objects.configuration
      if (by !== this.configured.by) this.configured = { by, profiles: profilesOf(by) }
    }
    seen.version = snapshot.version
    seen.settingVersion = snapshot.settingVersion
    return this.configured.profiles.find(({ name }) => name === (spec.schedulerName || DEFAULT_SCHEDULER))
  }
}
