import { expect, test } from 'vitest'
import { node, pod, TestCluster } from '../testing.ts'

test('a pod that names its node fits no other', () => {
  expect(new TestCluster([node('a'), node('b')]).failures(pod('probe', { nodeName: 'b' }))).toEqual(['other-node', ''])
})

test('a pod that is on a node is judged as if it were still to be placed, and stays where it is', () => {
  const placed = pod('placed', { nodeName: 'b', requests: { cpu: '3' } })
  const cluster = new TestCluster([node('a'), node('b'), placed])
  expect(cluster.failures(placed)).toEqual(['', ''])
  expect(cluster.failures(pod('probe', { requests: { cpu: '3' } }))).toEqual(['', 'resource'])
})
