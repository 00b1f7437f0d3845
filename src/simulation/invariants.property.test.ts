import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isDeletion } from '../cluster/events.ts'
import { isActive, isReady } from '../cluster/objects.ts'
import { selectsNode } from '../kube/node-selectors.ts'
import { podRequests } from '../kube/pod-requests.ts'
import { conditionOf, controllerOf, isTerminating, readiness } from '../kube/pods.ts'
import { amountOf } from '../kube/quantity.ts'
import { TAINT_KEYS, taintsOf, tolerationFor, untoleratedTaints } from '../kube/taints.ts'
import type { ClusterState } from '../cluster/state.ts'
import type { KubeObject, Pod } from '../kube/types.ts'
import { play } from './testing/build.ts'
import { randomScenario } from './testing/random-scenario.ts'

const nodeOf = (state: ClusterState, pod: Pod) => state.get('Node', undefined, pod.spec.nodeName ?? '')
const hasTimer = (state: ClusterState, object: KubeObject, type: string) =>
  state.timersOf(object).some(({ cause }) => cause.type === type)
const isServed = (state: ClusterState, pod: Pod) =>
  nodeOf(state, pod) && state.stoppedSince(pod.spec.nodeName ?? '') === undefined
const evictingTaints = (state: ClusterState, pod: Pod) => {
  const node = nodeOf(state, pod)
  return node && !isTerminating(pod) ? taintsOf(node).filter(({ effect }) => effect === 'NoExecute') : []
}

/** Each gives the objects that break it. */
const INVARIANTS: Record<string, (state: ClusterState) => readonly KubeObject[]> = {
  'no node runs more than it has room for': (state) =>
    state.list('Node').filter(({ metadata, status }) => {
      const running = state.podsOn(metadata.name).filter((pod) => pod.status?.phase === 'Running')
      return (
        running.reduce((sum, { spec }) => sum + (podRequests(spec).get('cpu') ?? 0), 0) >
        amountOf('cpu', status?.allocatable?.cpu)
      )
    }),
  'no pod stays under a NoExecute taint that it does not tolerate': (state) =>
    state.list('Pod').filter((pod) => untoleratedTaints(evictingTaints(state, pod), pod.spec.tolerations).length),
  'a pod has an eviction timer just when a taint limits its stay': (state) =>
    state.list('Pod').filter((pod) => {
      const isLimited = evictingTaints(state, pod).some(
        (taint) => tolerationFor(pod.spec.tolerations, taint)?.tolerationSeconds !== undefined,
      )
      return isLimited !== hasTimer(state, pod, 'taint-eviction')
    }),
  'NoSchedule taints follow conditions and cordons': (state) =>
    state.list('Node').filter((node) =>
      Object.entries({
        [TAINT_KEYS.notReady]: readiness(node) === 'False',
        [TAINT_KEYS.unreachable]: readiness(node) === 'Unknown',
        [TAINT_KEYS.diskPressure]: conditionOf(node, 'DiskPressure')?.status === 'True',
        [TAINT_KEYS.unschedulable]: node.spec?.unschedulable === true,
      }).some(
        ([key, wanted]) =>
          wanted !== taintsOf(node).some((taint) => taint.key === key && taint.effect === 'NoSchedule'),
      ),
    ),
  'a failed node has its NoExecute taint or awaits its turn, unless its zone gives none': (state) =>
    state.list('Node').filter((node) => {
      const isTainted = taintsOf(node).some(
        ({ key, effect }) => effect === 'NoExecute' && /not-ready|unreachable/.test(key),
      )
      if (readiness(node) === 'True') return isTainted
      return !isTainted && !hasTimer(state, node, 'node-taint') && state.zoneOf(node).intervalSeconds < Infinity
    }),
  'no waiting pod fits anywhere': (state) => state.waitingPods().filter((pod) => !state.scheduler.message(pod)),
  'a ready kubelet has started its pods': (state) =>
    state.list('Pod').filter((pod) => {
      const node = nodeOf(state, pod)
      return node && isServed(state, pod) && readiness(node) === 'True' && isActive(pod) && !isReady(pod)
    }),
  'a deleted pod lingers only for a reason': (state) =>
    state.list('Pod').filter((pod) => isTerminating(pod) && isServed(state, pod) && !hasTimer(state, pod, 'pod-exit')),
  'a pod whose node is gone will be collected': (state) =>
    state
      .list('Pod')
      .filter((pod) => pod.spec.nodeName && !nodeOf(state, pod) && !hasTimer(state, pod, 'pod-collection')),
  'a ReplicaSet has its pods, or says why not': (state) =>
    state.list('ReplicaSet').filter((set) => {
      const active = state.podsOf(set).filter(isActive).length
      return (
        !isTerminating(set) &&
        (set.status?.replicas !== active || (active !== set.spec.replicas && !state.stallOf(set)))
      )
    }),
  'a Deployment asks for its pods, unless it waits for old ones to go': (state) =>
    state.list('Deployment').filter((deployment) => {
      const sets = state.list('ReplicaSet').filter((set) => controllerOf(set)?.uid === deployment.metadata.uid)
      const asked = sets.reduce((sum, { spec }) => sum + (spec.replicas ?? 0), 0)
      return (
        asked < (deployment.spec.replicas ?? 0) &&
        !isTerminating(deployment) &&
        !state.podsOf(deployment).some(isTerminating)
      )
    }),
  'a DaemonSet has a pod on each untainted node that it selects': (state) =>
    state.list('DaemonSet').filter((set) => {
      const { spec } = set.spec.template
      const nodes = state.list('Node').filter((node) => !taintsOf(node).length && selectsNode(spec, node))
      return !isTerminating(set) && !state.stallOf(set) && !spec.nodeName && state.podsOf(set).length < nodes.length
    }),
  'nothing outlives its controller': (state) =>
    [...state.list('Pod'), ...state.list('ReplicaSet'), ...state.list('PersistentVolumeClaim')].filter((object) => {
      const owner = controllerOf(object)
      return owner && !state.byUid(owner.uid) && !isTerminating(object)
    }),
  'a budget counts its healthy pods': (state) =>
    state.list('PodDisruptionBudget').filter(({ status }) => {
      const pods = state
        .list('Pod')
        .filter((pod) => pod.metadata.labels?.app === 'web' && isReady(pod) && !isTerminating(pod))
      return status?.expectedPods && status.currentHealthy !== pods.length
    }),
  'every timer lies ahead, and belongs to something that exists': (state) =>
    state.timers().flatMap(({ time, object }) => (time > state.now && state.byUid(object.metadata.uid) ? [] : object)),
  'every pod that has gone has an event that says why': (state) => {
    const explained = new Set(
      state
        .events()
        .filter(isDeletion)
        .map(({ object }) => object.metadata.uid),
    )
    const seen = state.events().flatMap(({ object }) => (object.kind === 'Pod' ? object : []))
    return seen.filter(({ metadata: { uid } }) => !state.byUid(uid) && !explained.has(uid))
  },
}

test('the invariants hold after every step of random scripts', () => {
  const property = fc.property(randomScenario, ({ objects, steps }) => {
    const { history, at } = play(objects, ...steps)
    expect(history.diagnostics.filter(({ severity, file }) => severity === 'error' && file !== 'steps.sh')).toEqual([])
    for (const index of history.steps.keys()) {
      const state = at(index)
      const broken = Object.entries(INVARIANTS).flatMap(([rule, check]) =>
        check(state).map(({ metadata }) => `${rule}: ${metadata.name}`),
      )
      expect(broken, `after step ${index}`).toEqual([])
    }
  })
  fc.assert(property, { seed: 4, numRuns: 100 })
})
