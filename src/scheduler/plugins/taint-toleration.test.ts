import { expect, test } from 'vitest'
import { node, pod, TestCluster } from '../testing.ts'

const gpu = { key: 'gpu', value: 'true', effect: 'NoSchedule' }
const soft = (key) => ({ key, effect: 'PreferNoSchedule' })

test.each([
  ['NoSchedule blocks', [gpu], [], 'taint'],
  ['NoExecute blocks', [{ ...gpu, effect: 'NoExecute' }], [], 'taint'],
  ['PreferNoSchedule does not block', [soft('old')], [], ''],
  ['a toleration with no value misses a taint that has one', [gpu], [{ key: 'gpu' }], 'taint'],
  ['Exists with no key tolerates everything', [gpu], [{ operator: 'Exists' }], ''],
  ['each taint is a failure of its own', [gpu, { key: 'spot', effect: 'NoExecute' }], [], 'taint taint'],
  [
    'a toleration that runs out still lets the pod in',
    [{ key: 'a', effect: 'NoExecute' }],
    [{ key: 'a', effect: 'NoExecute', tolerationSeconds: 0 }],
    '',
  ],
])('%s', (_, taints, tolerations, failures) => {
  expect(new TestCluster([node('a', { taints })]).failures(pod('probe', { tolerations }))).toEqual([failures])
})

test.each([
  ['the node with most untolerated soft taints scores 0', [], [300, 150, 0]],
  ['a tolerated soft taint costs nothing', [{ key: 'x' }], [300, 300, 0]],
  ['a NoSchedule toleration does not cover a soft taint', [{ key: 'x', effect: 'NoSchedule' }], [300, 150, 0]],
])('%s', (_, tolerations, scores) => {
  const nodes = [node('a'), node('b', { taints: [soft('x')] }), node('c', { taints: [soft('x'), soft('y')] })]
  expect(new TestCluster(nodes).scores(pod('probe', { tolerations }), 'TaintToleration')).toEqual(scores)
})
