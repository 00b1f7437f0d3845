import { isKind } from '../../kube/kinds.ts'
import { isFinished, isTerminating, qualifiedName } from '../../kube/pods.ts'
import { entryOf } from '../../kube/records.ts'
import { matchesSelector } from '../../kube/selectors.ts'
import type { KindMap, KubeObject, Pod, PodDisruptionBudget, Service } from '../../kube/types.ts'
import { demandOf } from './demand.ts'
import type { NodeInfo, PlacedPod } from './node-info.ts'
import { NodeMemo } from './node-memo.ts'
import { Nodes } from './nodes.ts'
import { PlacedPods } from './placed-pods.ts'
import { SelectorIndex } from './selector-index.ts'

const KINDS_READ = [
  'Namespace',
  'Service',
  'ReplicaSet',
  'StatefulSet',
  'PodDisruptionBudget',
  'PersistentVolume',
  'PersistentVolumeClaim',
  'StorageClass',
  'KubeSchedulerConfiguration',
] as const
type KindRead = (typeof KINDS_READ)[number]

const isRead = (object: KubeObject): object is KindMap[KindRead] => KINDS_READ.some((kind) => isKind(object, kind))

const holdsRoom = (pod: Pod): boolean => !!pod.spec.nodeName && !isFinished(pod)
const isNominated = (pod: Pod): boolean =>
  !pod.spec.nodeName && !!pod.status?.nominatedNodeName && !isFinished(pod) && !isTerminating(pod)

const sameToRules = (a: Pod, b: Pod): boolean =>
  a.spec === b.spec && a.metadata.labels === b.metadata.labels && isTerminating(a) === isTerminating(b)

/** Of a workload, only the selector is read. */
const selectorOf = (object: KubeObject | undefined): unknown =>
  object && (isKind(object, 'ReplicaSet') || isKind(object, 'StatefulSet')) ? object.spec.selector : object

export const isSamePod = ({ metadata: a }: Pod, { metadata: b }: Pod): boolean =>
  a.name === b.name && a.namespace === b.namespace

/** The cluster as the scheduler sees it. It depends only on the objects that exist, not on how they came to. */
export class Snapshot {
  readonly nodes = new Nodes()
  readonly pods = new PlacedPods(this.nodes.ledgers)
  readonly memo = new NodeMemo(this.nodes, this.pods)
  /** Waiting pods that have preempted, by their qualified names. */
  readonly nominees = new Map<string, Pod>()
  readonly sequenceOf: (object: KubeObject) => number
  /** Rises with each change that may alter some decision. */
  version = 0
  private objectsVersion = 0
  private readonly objects = new Map<string, Map<string, KubeObject>>()
  private readonly lists = new Map<string, KubeObject[]>()
  private readonly services = new SelectorIndex<Service>()
  private readonly budgets = new SelectorIndex<PodDisruptionBudget>()

  constructor(sequenceOf: (object: KubeObject) => number) {
    this.sequenceOf = sequenceOf
  }

  /** Rises with each change to anything but pods and budgets. */
  get settingVersion(): number {
    return this.objectsVersion + this.nodes.version
  }

  observe(before: KubeObject | undefined, after: KubeObject | undefined): void {
    const object = after ?? before
    if (!object) return
    if (isKind(object, 'Pod')) this.observePod(before as Pod | undefined, after && object)
    else if (isKind(object, 'Node')) {
      if (after) this.nodes.put(object, this.sequenceOf(object))
      else this.nodes.remove(object)
      this.version++
    } else if (isRead(object)) this.observeOther(object, before, after)
  }

  get<K extends KindRead>(kind: K, namespace: string | undefined, name: string | undefined): KindMap[K] | undefined {
    return this.objects.get(kind)?.get(`${namespace ?? ''}/${name ?? ''}`) as KindMap[K] | undefined
  }

  /** In the order of creation. */
  list<K extends KindRead>(kind: K): readonly KindMap[K][] {
    const sorted = (): KubeObject[] =>
      [...(this.objects.get(kind)?.values() ?? [])].toSorted((a, b) => this.sequenceOf(a) - this.sequenceOf(b))
    return entryOf(this.lists, kind, sorted) as KindMap[K][]
  }

  servicesOf({ metadata: { namespace, labels } }: Pod): Service[] {
    return this.services
      .candidates(labels)
      .filter(({ metadata }) => metadata.namespace === namespace)
      .filter(({ spec }) => matchesSelector({ matchLabels: spec?.selector }, labels))
  }

  budgetsOf({ metadata: { namespace, labels } }: Pod): PodDisruptionBudget[] {
    return this.budgets
      .candidates(labels)
      .filter(({ metadata, spec }) => metadata.namespace === namespace && matchesSelector(spec?.selector, labels))
  }

  /** The one that was created first, so that an explanation always names the same pod. */
  oldest(pods: Iterable<PlacedPod>): Pod | undefined {
    let oldest: Pod | undefined
    for (const { pod } of pods) if (!oldest || this.sequenceOf(pod) < this.sequenceOf(oldest)) oldest = pod
    return oldest
  }

  placed(pod: Pod): PlacedPod | undefined {
    const { nodeName } = pod.spec
    return nodeName ? this.nodes.named(nodeName).pods.findLast((other) => isSamePod(other.pod, pod)) : undefined
  }

  /** Answers a question as if these pods had left their nodes. */
  without<T>(pods: readonly PlacedPod[], ask: () => T): T {
    for (const placed of pods) this.pods.remove(placed)
    const answer = ask()
    for (const placed of pods) this.pods.add(placed)
    return answer
  }

  /** Answers a question as if these pods were on the node. */
  with<T>(pods: readonly Pod[], node: NodeInfo, ask: () => T): T {
    const guests = pods.map((pod) => ({ pod, node, demand: demandOf(pod.spec) }))
    for (const guest of guests) this.pods.add(guest)
    const answer = ask()
    for (const guest of guests) this.pods.remove(guest)
    return answer
  }

  private observePod(before: Pod | undefined, after: Pod | undefined): void {
    if (before && isNominated(before) && this.nominees.delete(qualifiedName(before))) this.version++
    if (after && isNominated(after)) {
      this.nominees.set(qualifiedName(after), after)
      this.version++
    }
    const placed = before && holdsRoom(before) ? this.placed(before) : undefined
    const stays = after && holdsRoom(after)
    if (!placed && !stays) return
    this.version++
    if (placed && stays && sameToRules(placed.pod, after)) {
      placed.pod = after
      return
    }
    if (placed) this.pods.remove(placed)
    if (stays) {
      this.pods.add({ pod: after, node: this.nodes.named(after.spec.nodeName ?? ''), demand: demandOf(after.spec) })
    }
  }

  private observeOther(object: KubeObject, before: KubeObject | undefined, after: KubeObject | undefined): void {
    const shelf = entryOf(this.objects, object.kind, () => new Map())
    const key = `${object.metadata.namespace ?? ''}/${object.metadata.name}`
    const stored = shelf.get(key)
    if (after) shelf.set(key, after)
    else shelf.delete(key)
    this.lists.delete(object.kind)
    if (selectorOf(before) === selectorOf(after)) return
    this.version++
    if (object.kind !== 'PodDisruptionBudget') this.objectsVersion++

    if (stored && isKind(stored, 'Service')) this.services.delete(stored)
    if (stored && isKind(stored, 'PodDisruptionBudget')) this.budgets.delete(stored)
    if (after && isKind(after, 'Service') && after.spec?.selector) {
      this.services.add(after, { matchLabels: after.spec.selector })
    }
    if (after && isKind(after, 'PodDisruptionBudget') && after.spec?.selector) {
      this.budgets.add(after, after.spec.selector)
    }
  }
}
