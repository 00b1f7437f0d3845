import { expect, test } from 'vitest'
import { node, pod, TestCluster } from '../testing.ts'

const gated = pod('probe', { schedulingGates: [{ name: 'example.com/quota' }] })

test('a gated pod waits, and has no message', () => {
  const { scheduler } = new TestCluster([node('a', { unschedulable: true })])
  expect(scheduler.decide(gated, 0)).toEqual({ kind: 'wait', why: 'gated' })
  expect(scheduler.message(gated)).toBeUndefined()
})
