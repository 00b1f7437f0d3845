import { expect, test } from 'vitest'
import { node, pod, TestCluster } from '../testing.ts'

test.each([
  ['a cordon blocks', [], 'cordoned'],
  ["tolerating the cordon's taint gets past it", [{ key: 'node.kubernetes.io/unschedulable', operator: 'Exists' }], ''],
  ['tolerating only NoExecute does not', [{ operator: 'Exists', effect: 'NoExecute' }], 'cordoned'],
])('%s', (_, tolerations, failures) => {
  const cluster = new TestCluster([node('a', { unschedulable: true }), node('b')])
  expect(cluster.failures(pod('probe', { tolerations }))).toEqual([failures, ''])
})
