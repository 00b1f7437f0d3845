import { expect, test } from 'vitest'
import { configuration, node, pod, TestCluster } from '../testing.ts'

const name = 'NodeResourcesBalancedAllocation'
const withGpu = configuration({
  pluginConfig: [{ name, args: { resources: [{ name: 'cpu' }, { name: 'memory' }, { name: 'example.com/gpu' }] } }],
})

test.each([
  ['equal shares score best', [], { cpu: '1', memory: '4Gi' }, 100],
  ['half the difference is taken off', [], { cpu: '2' }, 75],
  ['a pod with no requests is passed over', [], undefined, undefined],
  ['three resources use the standard deviation', [withGpu], { cpu: '1', memory: '4Gi', 'example.com/gpu': '1' }, 64],
  ['a GPU counts only for a pod that wants one', [withGpu], { cpu: '1', memory: '4Gi' }, 100],
])('%s', (_, more, requests, score) => {
  const cluster = new TestCluster([node('a', { has: { 'example.com/gpu': '1' } }), ...more])
  expect(cluster.scores(pod('probe', { requests }), name)).toEqual([score])
})
