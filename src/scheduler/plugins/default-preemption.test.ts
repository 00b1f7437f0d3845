import { expect, test } from 'vitest'
import { node, pod, TestCluster } from '../testing.ts'

const on = (nodeName, name, priority, cpu, status) => ({
  ...pod(name, { nodeName, priority, requests: { cpu }, labels: { app: name } }),
  status,
})
const budget = (app, disruptionsAllowed) => ({
  apiVersion: 'policy/v1',
  kind: 'PodDisruptionBudget',
  metadata: { name: app, namespace: 'default' },
  spec: { selector: { matchLabels: { app } } },
  status: { disruptionsAllowed },
})
const since = (minute) => ({ startTime: `2026-01-01T00:0${minute}:00Z` })
const urgent = (cpu, more) => pod('urgent', { priority: 100, requests: { cpu }, ...more })
const full = on('b', 'high', 100, '4')

test.each([
  ['only as many go as must, the lowest first', '2', [on('a', 'x', 1, '2'), on('a', 'y', 2, '2'), full], 'a: x'],
  ['a low pod that frees too little is spared', '3', [on('a', 'x', 1, '1'), on('a', 'y', 2, '3'), full], 'a: y'],
  [
    'among equals the younger goes',
    '2',
    [on('a', 'x', 1, '2', since(5)), on('a', 'y', 1, '2', since(1)), full],
    'a: x',
  ],
  [
    'a pod that a budget protects is spared if it can be',
    '2',
    [on('a', 'x', 1, '2'), on('a', 'y', 2, '2'), full, budget('x', 0)],
    'a: y',
  ],
  ['and goes if it cannot', '4', [on('a', 'x', 1, '4'), full, budget('x', 0)], 'a: x'],
  [
    'the node with the lowest victim is chosen',
    '4',
    [on('a', 'x', 5, '4'), on('b', 'y', 1, '2'), on('b', 'z', 2, '2')],
    'b: z y',
  ],
  ['unless it breaks a budget', '4', [on('a', 'x', 5, '4'), on('b', 'y', 1, '4'), budget('y', 0)], 'a: x'],
  [
    'a budget with a disruption left is no bar',
    '4',
    [on('a', 'x', 5, '4'), on('b', 'y', 1, '4'), budget('y', 1)],
    'b: y',
  ],
  [
    'then the one with fewer victims, even of negative priority',
    '4',
    [on('a', 'x', -5, '2'), on('a', 'y', -5, '2'), on('b', 'z', -5, '4')],
    'b: z',
  ],
  [
    'then the one whose victim started last',
    '4',
    [on('a', 'x', 1, '4', since(5)), on('b', 'y', 1, '4', since(1))],
    'a: x',
  ],
])('%s', (_, cpu, objects, outcome) => {
  const decision = new TestCluster([node('a'), node('b'), ...objects]).scheduler.decide(urgent(cpu), 0)
  expect(`${decision.node}: ${decision.victims.map(({ metadata }) => metadata.name).join(' ')}`).toBe(outcome)
})

test.each([
  [
    'an equal is no victim',
    [node('b'), full],
    urgent('1'),
    '0/1 nodes are available: 1 No preemption victims found for incoming pod.',
  ],
  [
    'too few victims leave the shortage',
    [node('b'), on('b', 'x', 100, '3'), on('b', 'y', 1, '1')],
    urgent('2'),
    '0/1 nodes are available: 1 Insufficient cpu.',
  ],
  [
    'nothing helps a request beyond the node',
    [node('b'), on('b', 'x', 1, '1')],
    urgent('5'),
    '0/1 nodes are available: 1 Preemption is not helpful for scheduling.',
  ],
  [
    'Never means never',
    [node('b'), on('b', 'x', 1, '4')],
    urgent('1', { preemptionPolicy: 'Never' }),
    'not eligible due to preemptionPolicy=Never.',
  ],
])('%s', (_, objects, probe, clause) => {
  const { scheduler } = new TestCluster(objects)
  expect(scheduler.decide(probe, 0)).toEqual({ kind: 'wait', why: 'unschedulable' })
  expect(scheduler.message(probe).split('preemption: ')[1]).toBe(clause)
})

test('a nominated pod waits for its victim, and the room is kept from all but higher pods', () => {
  const victim = on('a', 'x', 1, '2', {
    conditions: [{ type: 'DisruptionTarget', status: 'True', reason: 'PreemptionByScheduler' }],
  })
  victim.metadata.deletionTimestamp = '2026-01-01T00:00:30Z'
  const nominee = { ...urgent('4'), status: { nominatedNodeName: 'a' } }
  const cluster = new TestCluster([node('a'), victim, nominee])
  expect(cluster.scheduler.decide(nominee, 0)).toEqual({ kind: 'wait', why: 'unschedulable', keepsNomination: true })
  expect(cluster.scheduler.message(nominee)).toMatch(/not eligible due to a terminating pod on the nominated node\.$/)

  cluster.remove(victim)
  const rival = (priority) => cluster.scheduler.decide(pod('rival', { priority, requests: { cpu: '1' } }), 0).kind
  expect([rival(100), rival(101)]).toEqual(['wait', 'bind'])
  cluster.put(node('roomier', { has: { cpu: '64' } }))
  expect(cluster.place(nominee)).toBe('a')
})
