import { expect, test } from 'vitest'
import { judgePool, nodePoolsIn } from './node-pools.ts'

const GPU = { key: 'gpu', value: 'true', effect: 'NoSchedule' }
const nodePool = (template) => ({
  apiVersion: 'karpenter.sh/v1',
  kind: 'NodePool',
  metadata: { name: 'ml' },
  spec: { template },
})
const [pool] = nodePoolsIn([
  nodePool({
    metadata: { labels: { team: 'ml' } },
    spec: {
      taints: [GPU],
      startupTaints: [{ key: 'starting', effect: 'NoSchedule' }],
      requirements: [
        { key: 'kubernetes.io/arch', operator: 'In', values: ['amd64'] },
        { key: 'karpenter.sh/capacity-type', operator: 'In', values: ['spot', 'on-demand'] },
        { key: 'karpenter.k8s.aws/instance-generation', operator: 'Gt', values: ['4'] },
      ],
    },
  }),
])

test('a ghost has the taints that stay and the labels that are certain', () => {
  expect(pool.ghost.spec.taints).toEqual([GPU])
  expect(pool.ghost.metadata.labels).toEqual({
    team: 'ml',
    'kubernetes.io/arch': 'amd64',
    'karpenter.sh/nodepool': 'ml',
  })
})

test.each([
  [{ team: 'ml', 'karpenter.sh/capacity-type': 'spot' }, []],
  [{ 'topology.kubernetes.io/zone': 'any-zone', 'karpenter.k8s.aws/instance-generation': '5' }, []],
  [{ 'karpenter.k8s.aws/instance-generation': '4' }, ['karpenter.k8s.aws/instance-generation']],
  [{ 'kubernetes.io/arch': 'arm64', disk: 'ssd' }, ['kubernetes.io/arch', 'disk']],
  [{ 'kubernetes.io/hostname': 'node-1' }, ['kubernetes.io/hostname']],
])('the selector %j leaves %j unmet', (nodeSelector, unmetLabels) => {
  const verdict = judgePool(pool, { containers: [], nodeSelector, tolerations: [{ key: 'gpu', operator: 'Exists' }] })
  expect(verdict).toEqual({ couldTake: !unmetLabels.length, untolerated: [], unmetLabels })
})

test('a taint keeps a pod out, and any one affinity term is enough', () => {
  const nodeSelectorTerms = ['web', 'ml'].map((team) => ({
    matchExpressions: [{ key: 'team', operator: 'In', values: [team] }],
  }))
  const affinity = { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } }
  expect(judgePool(pool, { containers: [], affinity })).toEqual({
    couldTake: false,
    untolerated: [GPU],
    unmetLabels: [],
  })
})

test('a malformed pool is an empty one, and another group’s NodePool is none', () => {
  const pools = nodePoolsIn([
    nodePool({ spec: { taints: [7, {}], requirements: 'x' } }),
    { ...nodePool({}), apiVersion: 'example.com/v1' },
  ])
  expect(pools.map(({ ghost }) => ghost.spec.taints)).toEqual([[]])
})
