// A random cluster and a probe to place in it. The seed picks the family, which says what is put to the test.
import { ZONE_LABEL } from '../../../src/kube/selectors.ts'
import { taintsOf } from '../../../src/kube/taints.ts'
import type * as Kube from '../../../src/kube/types.ts'
import type { DecisionCase } from '../record-decisions.ts'
import { Dice } from './dice.ts'
import * as rules from './rules.ts'

const FAMILIES = [
  'taints',
  'node-affinity',
  'resources',
  'pod-affinity',
  'spread',
  'preemption',
  'mixed',
  'pod-level',
  'profiles',
  'label-keys',
  'equal-victims',
] as const
type Family = (typeof FAMILIES)[number]
type Has = (...families: Family[]) => boolean

const IMAGE = 'example.com/app:1.0'
const PROBE_PRIORITY = 1000
const NAMESPACE: Kube.Namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'backstage' } }
const BUDGET: Kube.PodDisruptionBudget = {
  apiVersion: 'policy/v1',
  kind: 'PodDisruptionBudget',
  metadata: { name: 'shop', namespace: 'default' },
  spec: { minAvailable: 2, selector: { matchLabels: { app: 'shop' } } },
}
const SERVICE: Kube.Service = {
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { name: 'shop', namespace: 'default' },
  spec: { clusterIP: 'None', selector: { app: 'shop' } },
}

const priorityClass = (value: number): Kube.PriorityClass => ({
  apiVersion: 'scheduling.k8s.io/v1',
  kind: 'PriorityClass',
  metadata: { name: `level-${value}` },
  value,
})

function randomNode(dice: Dice, has: Has, index: number): Kube.Node {
  const cores = has('preemption', 'equal-victims') ? 4 : dice.oneOf(4, 6, 8, 16)
  const labels = {
    cores: `${cores}`,
    ...dice.perhaps(0.9, () => ({ [ZONE_LABEL]: dice.oneOf('east', 'west', 'north') })),
    ...dice.perhaps(0.5, () => ({ 'fast-disk': 'true' })),
  }
  // Among nodes whose victims are alike, the real scheduler's pick is not repeatable. So only one is open.
  const unschedulable = has('equal-victims') ? index > 0 : dice.chance(0.05)
  return {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name: `node-${index + 1}`, labels },
    spec: { unschedulable, taints: has('taints', 'profiles', 'spread') ? rules.taints(dice) : [] },
    status: {
      allocatable: {
        cpu: `${cores}`,
        memory: `${cores * dice.oneOf(2, 4)}Gi`,
        ...dice.perhaps(0.4, () => ({ 'example.com/fpga': '2' })),
      },
      images: dice.perhaps(0.2, () => [{ names: [IMAGE], sizeBytes: dice.between(1, 9) * 1e8 }]),
    },
  }
}

function randomPod(dice: Dice, name: string, namespace: string, spec: Partial<Kube.PodSpec>): Kube.Pod {
  const metadata = { name, namespace, labels: { app: rules.app(dice), release: dice.oneOf('old', 'new') } }
  return { apiVersion: 'v1', kind: 'Pod', metadata, spec: { containers: [{ name: 'main', image: IMAGE }], ...spec } }
}

const container = (name: string, requests: Kube.ResourceList): Kube.Container => ({
  name,
  image: IMAGE,
  resources: { requests },
})

/** At most four of 950m each, so that they always fit. */
function residents(dice: Dice, has: Has, { metadata: { name } }: Kube.Node, nodeIndex: number): Kube.Pod[] {
  const isCrowded = has('preemption', 'equal-victims')
  return dice.several(isCrowded ? 3 : 0, 4, (index) => {
    const requests = isCrowded ? { cpu: `${dice.between(10, 19) * 50}m` } : rules.requests(dice, 950)
    const priority = has('equal-victims') ? 5 : dice.between(0, 3) * 100 + nodeIndex * 10 + index
    return randomPod(dice, `${name}-pod-${index}`, dice.oneOf('default', 'default', 'default', 'backstage'), {
      nodeName: name,
      tolerations: [{ operator: 'Exists' }],
      priorityClassName: isCrowded ? `level-${priority}` : undefined,
      ...(has('pod-level') && dice.chance(0.5)
        ? { resources: { requests } }
        : { containers: [container('main', requests)] }),
      affinity: dice.perhaps(has('pod-affinity', 'label-keys') ? 0.25 : 0, () => ({
        [dice.oneOf('podAffinity', 'podAntiAffinity')]: rules.podAffinity(dice, has('label-keys')),
      })),
    })
  })
}

function demand(dice: Dice, has: Has): Partial<Kube.PodSpec> {
  if (has('preemption', 'equal-victims')) {
    return {
      priorityClassName: `level-${PROBE_PRIORITY}`,
      containers: [container('main', { cpu: `${dice.between(20, 38) * 100}m` })],
    }
  }
  if (has('pod-level')) {
    const whole = { cpu: `${dice.between(1, 9)}`, ...dice.perhaps(0.6, () => ({ memory: `${dice.between(2, 20)}Gi` })) }
    return {
      resources: { [dice.oneOf('requests', 'requests', 'limits')]: whole },
      containers: [container('main', dice.oneOf({}, rules.requests(dice, 950)))],
    }
  }
  if (!has('resources')) return { containers: [container('main', rules.requests(dice, 1000))] }
  const device = { name: 'device', image: IMAGE, resources: { limits: { 'example.com/fpga': dice.oneOf('1', '3') } } }
  return {
    containers: [container('main', rules.requests(dice, 6000)), ...dice.some([device], 0.25)],
    initContainers: dice.several(0, 2, (index) => ({
      ...container(`init-${index}`, rules.requests(dice, 3000)),
      restartPolicy: dice.oneOf('Always', undefined),
    })),
  }
}

export function randomDecision(seed: number): DecisionCase {
  const dice = new Dice(seed)
  const family = FAMILIES[seed % FAMILIES.length] ?? 'mixed'
  const chosen = family === 'mixed' ? dice.some(FAMILIES.slice(0, 5), 0.6) : [family]
  const has: Has = (...families) => families.some((one) => chosen.includes(one))

  const nodes = dice.several(2, 6, (index) => randomNode(dice, has, index))
  const bound = nodes.flatMap((node, index) => residents(dice, has, node, index))
  const profiles = has('profiles') ? [rules.profile(dice)] : []
  const nearPods = () =>
    dice.perhaps(has('pod-affinity', 'label-keys') ? 0.65 : 0, () => rules.podAffinity(dice, has('label-keys')))
  const probe = randomPod(dice, 'probe', 'default', {
    ...demand(dice, has),
    schedulerName: profiles[0]?.schedulerName,
    tolerations: rules.tolerations(dice, nodes.flatMap(taintsOf)),
    affinity: {
      nodeAffinity: has('node-affinity', 'profiles') ? rules.nodeAffinity(dice) : undefined,
      podAffinity: nearPods(),
      podAntiAffinity: nearPods(),
    },
    topologySpreadConstraints: has('spread', 'label-keys') ? rules.spread(dice, has('label-keys')) : undefined,
  })
  const levels = new Set([...bound, probe].flatMap(({ spec }) => spec.priorityClassName?.match(/\d+/) ?? []))
  const configuration = { apiVersion: 'kubescheduler.config.k8s.io/v1', kind: 'KubeSchedulerConfiguration', profiles }
  const objects = [
    ...(profiles.length ? [configuration] : []),
    NAMESPACE,
    ...[...levels].map(Number).map(priorityClass),
    ...nodes,
    ...dice.some([SERVICE], 0.25),
    ...dice.some([BUDGET], has('preemption', 'equal-victims') ? 0.5 : 0),
    ...bound,
    probe,
  ]
  // The round trip drops what is undefined.
  return { name: `${family}-${seed}`, objects: JSON.parse(JSON.stringify(objects)) as Kube.KubeObject[] }
}
