// Small builders for the scheduler's tests.
import { HOSTNAME_LABEL, ZONE_LABEL } from '../kube/selectors.ts'
import type {
  KubeSchedulerConfiguration,
  SchedulerProfile,
  KubeObject,
  Labels,
  Node,
  NodeSpec,
  NodeStatus,
  Pod,
  PodSpec,
  ResourceList,
} from '../kube/types.ts'
import { Scheduler } from './scheduler.ts'

interface NodeSketch extends NodeSpec, Pick<NodeStatus, 'images'> {
  zone?: string
  labels?: Labels
  has?: ResourceList
}

export const node = (name: string, { zone, labels, has, images, ...spec }: NodeSketch = {}): Node => ({
  apiVersion: 'v1',
  kind: 'Node',
  metadata: { name, labels: { [HOSTNAME_LABEL]: name, ...(zone && { [ZONE_LABEL]: zone }), ...labels } },
  spec,
  status: { allocatable: { cpu: '4', memory: '16Gi', pods: '110', ...has }, images },
})

interface PodSketch extends Partial<PodSpec> {
  namespace?: string
  labels?: Labels
  requests?: ResourceList
}

export const pod = (name: string, { namespace = 'default', labels, requests, ...spec }: PodSketch = {}): Pod => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name, namespace, labels },
  spec: { containers: [{ name: 'main', image: 'app:1', resources: { requests } }], ...spec },
})

export const configuration = (...profiles: SchedulerProfile[]): KubeSchedulerConfiguration => ({
  apiVersion: 'kubescheduler.config.k8s.io/v1',
  kind: 'KubeSchedulerConfiguration',
  metadata: { name: 'scheduler' },
  profiles,
})

const keyOf = ({ kind, metadata }: KubeObject): string => `${kind}/${metadata.namespace}/${metadata.name}`

/** A scheduler, and the objects that it has been told of. */
export class TestCluster {
  readonly scheduler: Scheduler
  private readonly stored = new Map<string, { object: KubeObject; sequence: number }>()
  private created = 0
  scanStart = 0

  constructor(objects: readonly KubeObject[], seed = 0) {
    this.scheduler = new Scheduler({
      seed,
      sequenceOf: (object) => this.stored.get(keyOf(object))?.sequence ?? Infinity,
    })
    for (const object of objects) this.put(object)
  }

  get objects(): KubeObject[] {
    return [...this.stored.values()].map(({ object }) => object)
  }

  put(object: KubeObject): void {
    const before = this.stored.get(keyOf(object))
    this.stored.set(keyOf(object), { object, sequence: before?.sequence ?? this.created++ })
    this.scheduler.observe(before?.object, object)
  }

  remove(object: KubeObject): void {
    this.scheduler.observe(this.stored.get(keyOf(object))?.object, undefined)
    this.stored.delete(keyOf(object))
  }

  /** Carries out the decisions, and returns the node that the pod gets. */
  place(waiting: Pod): string | undefined {
    const decision = this.scheduler.decide(waiting, this.scanStart)
    if (decision.kind === 'wait') return undefined
    if (decision.kind === 'preempt') for (const victim of decision.victims) this.remove(victim)
    else this.scanStart = decision.nextScanStart
    const bound: Pod = { ...waiting, spec: { ...waiting.spec, nodeName: decision.node } }
    this.put(bound)
    return decision.node
  }

  /** The kinds of each node's failures, in the order of the nodes. */
  failures(probe: Pod): string[] {
    return this.scheduler.evaluate(probe).nodes.map(({ failures }) => failures.map(({ kind }) => kind).join(' '))
  }

  /** One plugin's weighted score for each node, in the order of the nodes. */
  scores(probe: Pod, plugin: string): (number | undefined)[] {
    return this.scheduler.evaluate(probe).nodes.map(({ scores }) => scores?.[plugin])
  }
}
