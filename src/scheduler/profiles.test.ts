import { expect, test } from 'vitest'
import { configuration, node, pod, TestCluster } from './testing.ts'

const names = (...list) => list.map((name) => ({ name }))
const blocked = node('a', { taints: [{ key: 'x', effect: 'NoSchedule' }], has: { cpu: '1' } })
const probe = pod('probe', { requests: { cpu: '2' } })

test.each([
  ['a plugin can be reweighed', { score: { enabled: [{ name: 'TaintToleration', weight: 7 }] } }, 700],
  ['for every stage too', { multiPoint: { enabled: [{ name: 'TaintToleration', weight: 5 }] } }, 500],
  ['listed with no weight, it weighs 1', { score: { enabled: names('TaintToleration') } }, 100],
  ['it can be turned off', { score: { disabled: names('TaintToleration') } }, undefined],
  [
    '* turns all off but those that are listed',
    { score: { disabled: names('*'), enabled: names('ImageLocality') } },
    undefined,
  ],
])('%s', (_, plugins, score) => {
  expect(new TestCluster([node('a'), configuration({ plugins })]).scores(probe, 'TaintToleration')).toEqual([score])
})

test.each([
  ['by default taints come before resources', undefined, 'taint resource'],
  ['a filter that is listed again comes first', { filter: { enabled: names('NodeResourcesFit') } }, 'resource taint'],
  ['a filter can be turned off', { multiPoint: { disabled: names('TaintToleration') } }, 'resource'],
])('%s', (_, plugins, failures) => {
  expect(new TestCluster([blocked, configuration({ plugins })]).failures(probe)).toEqual([failures])
})

test('without preemption, nobody is evicted and the message has no clause for it', () => {
  const plugins = { postFilter: { disabled: names('DefaultPreemption') } }
  const low = pod('low', { nodeName: 'a', priority: -1, requests: { cpu: '4' } })
  const { scheduler } = new TestCluster([node('a'), low, configuration({ plugins })])
  expect(scheduler.decide(probe, 0).kind).toBe('wait')
  expect(scheduler.message(probe)).toBe('0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate')
})

test('a pod goes to the profile that it names, and waits if there is none', () => {
  const pluginConfig = [{ name: 'NodeResourcesFit', args: { scoringStrategy: { type: 'MostAllocated' } } }]
  const cluster = new TestCluster([
    node('a'),
    node('b'),
    pod('there', { nodeName: 'a', requests: { cpu: '1', memory: '4Gi' } }),
  ])
  const outcomes = () =>
    [undefined, 'packer'].map((schedulerName) => {
      const { node: chosen, why } = cluster.scheduler.decide(pod('probe', { schedulerName }), 0)
      return chosen ?? why
    })
  expect(outcomes()).toEqual(['b', 'other-scheduler'])
  cluster.put(configuration({ schedulerName: 'default-scheduler' }, { schedulerName: 'packer', pluginConfig }))
  expect(outcomes()).toEqual(['b', 'a'])
  cluster.put(configuration({ schedulerName: 'packer', pluginConfig }))
  expect(outcomes()).toEqual(['other-scheduler', 'a'])
})
