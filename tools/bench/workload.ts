// A production-shaped cluster: three zones, four pools of which three are tainted, and Deployments in five shapes.
import { HOSTNAME_LABEL, ZONE_LABEL } from '../../src/kube/selectors.ts'
import type { Deployment, LabelSelector, Node, PodSpec, Taint } from '../../src/kube/types.ts'

export const REPLICAS = 20
const GPU = 'nvidia.com/gpu'

/** Of every twenty nodes, those before `until` are in the pool. */
const POOLS: readonly { pool: string; until: number; taints: Taint[] }[] = [
  { pool: 'general', until: 14, taints: [] },
  { pool: 'spot', until: 17, taints: [{ key: 'spot', value: 'true', effect: 'NoSchedule' }] },
  { pool: 'gpu', until: 19, taints: [{ key: GPU, value: 'present', effect: 'NoSchedule' }] },
  { pool: 'old', until: 20, taints: [{ key: 'retiring', effect: 'PreferNoSchedule' }] },
]

export function nodeAt(index: number): Node {
  const { pool = '', taints } = POOLS.find(({ until }) => index % 20 < until) ?? {}
  const name = `${pool}-${index}`
  const cores = 16 * (1 + ((index % 7) % 4))
  const allocatable = { cpu: `${cores}`, memory: `${cores * 4}Gi`, pods: '110', ...(pool === 'gpu' && { [GPU]: '40' }) }
  return {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name, labels: { pool, [ZONE_LABEL]: 'abc'.charAt(index % 3), [HOSTNAME_LABEL]: name } },
    spec: { taints },
    status: { allocatable, capacity: allocatable },
  }
}

type Shape = (labelSelector: LabelSelector) => Partial<PodSpec>

const plain: Shape = () => ({})
const spot: Shape = () => ({
  tolerations: [{ key: 'spot', operator: 'Exists' }],
  affinity: {
    nodeAffinity: {
      preferredDuringSchedulingIgnoredDuringExecution: [
        { weight: 50, preference: { matchExpressions: [{ key: 'pool', operator: 'In', values: ['spot'] }] } },
      ],
    },
  },
})
const gpu: Shape = () => ({ tolerations: [{ key: GPU, operator: 'Exists' }], nodeSelector: { pool: 'gpu' } })
const spread: Shape = (labelSelector) => ({
  topologySpreadConstraints: [
    { maxSkew: 1, topologyKey: ZONE_LABEL, whenUnsatisfiable: 'DoNotSchedule', labelSelector },
  ],
})
const apart: Shape = (labelSelector) => ({
  affinity: {
    podAntiAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [{ labelSelector, topologyKey: HOSTNAME_LABEL }],
    },
  },
})
const SHAPES = [plain, spot, plain, spread, plain, gpu, plain, spot, spread, apart]

/** `milliCpu` is by default between 100 and 800. */
export function deploymentAt(index: number, milliCpu = 100 + ((index * 37) % 700)): Deployment {
  const name = `app-${index}`
  const selector = { matchLabels: { app: name } }
  const shape = SHAPES[index % SHAPES.length] ?? plain
  const resources = {
    requests: { cpu: `${milliCpu}m`, memory: `${128 + ((index * 91) % 1900)}Mi` },
    ...(shape === gpu && { limits: { [GPU]: '1' } }),
  }
  const spec = { ...shape(selector), containers: [{ name: 'main', image: 'example.com/app:1.0', resources }] }
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, namespace: 'default' },
    spec: { replicas: REPLICAS, selector, template: { metadata: { labels: { app: name } }, spec } },
  }
}

/** Every pod fits, given 40 nodes or more and at most 30 pods for each. */
export const workload = (nodes: number, pods: number): (Node | Deployment)[] => [
  ...Array.from({ length: nodes }, (_, index) => nodeAt(index)),
  ...Array.from({ length: pods / REPLICAS }, (_, index) => deploymentAt(index)),
]

export const asList = (items: readonly object[]): string =>
  JSON.stringify({ apiVersion: 'v1', kind: 'List', items }, null, 1)
