import { expect, test } from 'vitest'
import { configuration, node, pod, TestCluster } from '../testing.ts'

const there = pod('there', { nodeName: 'a', requests: { cpu: '2', memory: '4Gi' } })
const init = (cpu, restartPolicy) => [{ name: 'init', restartPolicy, resources: { requests: { cpu } } }]
const fitWith = (args) => configuration({ pluginConfig: [{ name: 'NodeResourcesFit', args }] })

test.each([
  ['the last millicore fits', { requests: { cpu: '2' } }, ''],
  ['one more does not', { requests: { cpu: '2001m' } }, 'resource'],
  ['each shortage is a failure', { requests: { cpu: '3', memory: '13Gi' } }, 'resource resource'],
  ['an init container counts alone', { requests: { cpu: '2' }, initContainers: init('2') }, ''],
  ['a sidecar is added', { requests: { cpu: '2' }, initContainers: init('1', 'Always') }, 'resource'],
  ['overhead is added', { requests: { cpu: '2' }, overhead: { cpu: '1m' } }, 'resource'],
  [
    "pod-level requests replace the containers'",
    { requests: { cpu: '1' }, resources: { requests: { cpu: '3' } } },
    'resource',
  ],
  ['a resource that the node lacks is short', { requests: { 'example.com/fpga': '1' } }, 'resource'],
  ['a request of zero is no request', { requests: { 'example.com/fpga': '0' } }, ''],
])('%s', (_, spec, failures) => {
  expect(new TestCluster([node('a'), there]).failures(pod('probe', spec))).toEqual([failures])
})

test('a shortage is a record, and pods are counted like a resource', () => {
  const { scheduler } = new TestCluster([node('a', { has: { pods: '1' } }), there])
  expect(scheduler.evaluate(pod('probe')).nodes[0].failures).toEqual([
    { plugin: 'NodeResourcesFit', kind: 'resource', resource: 'pods', requested: 1, used: 1, capacity: 1 },
  ])
})

test('a finished pod holds nothing', () => {
  const cluster = new TestCluster([node('a'), there, { ...there, status: { phase: 'Succeeded' } }])
  expect(cluster.failures(pod('probe', { requests: { cpu: '4' } }))).toEqual([''])
})

test('a request too large to add exactly leaves no trace when its pod goes', () => {
  const huge = pod('huge', { nodeName: 'a', requests: { memory: '7Ei' } })
  const cluster = new TestCluster([node('a'), pod('small', { nodeName: 'a', requests: { memory: '1' } }), huge])
  cluster.remove(huge)
  expect(cluster.failures(pod('probe', { requests: { memory: '16Gi' } }))).toEqual(['resource'])
})

test.each([{ ignoredResources: ['example.com/fpga'] }, { ignoredResourceGroups: ['example.com'] }])(
  '%j skips the check',
  (args) => {
    const probe = pod('probe', { requests: { 'example.com/fpga': '1' } })
    expect(new TestCluster([node('a'), fitWith(args)]).failures(probe)).toEqual([''])
  },
)

const shape = [
  { utilization: 0, score: 2 },
  { utilization: 50, score: 10 },
]

test.each([
  ['by default the emptier node wins', undefined, [37, 75]],
  ['MostAllocated packs', { type: 'MostAllocated' }, [62, 25]],
  [
    'resources can be weighted',
    { type: 'MostAllocated', resources: [{ name: 'cpu', weight: 3 }, { name: 'memory' }] },
    [68, 25],
  ],
  [
    'a shape is followed, and is flat past its end',
    { type: 'RequestedToCapacityRatio', requestedToCapacityRatio: { shape } },
    [100, 60],
  ],
])('%s', (_, scoringStrategy, scores) => {
  const cluster = new TestCluster([node('a'), node('b'), there, fitWith({ scoringStrategy })])
  expect(cluster.scores(pod('probe', { requests: { cpu: '1', memory: '4Gi' } }), 'NodeResourcesFit')).toEqual(scores)
})

test('a missing request is scored as 100m and 200Mi', () => {
  const cluster = new TestCluster([node('a', { has: { cpu: '1', memory: '1000Mi' } })])
  expect(cluster.scores(pod('probe'), 'NodeResourcesFit')).toEqual([85])
})
