import { expect, test } from 'vitest'
import { ZONE_LABEL } from '../../kube/selectors.ts'
import { node, on, play, pod, workload } from '../../simulation/testing/build.ts'

const zone = (name: string, size: number) =>
  Array.from({ length: size }, (_, index) => node(`${name}${index + 1}`, {}, { [ZONE_LABEL]: name }))
const stop = (name: string, count: number) =>
  Array.from({ length: count }, (_, index) => `sim stop ${name}${index + 1}`)

function noExecuteTimes(objects: object[], ...steps: string[]) {
  const events = play(objects, ...steps)
    .at()
    .events()
  return events.flatMap(({ time, cause }) =>
    cause.type === 'tainted' && cause.taint.effect === 'NoExecute' ? time : [],
  )
}

test.each([
  ['one node each 10 s in a zone', zone('a', 8), stop('a', 4), [50, 60, 70, 80]],
  [
    'each zone has its own turns',
    [...zone('a', 3), ...zone('b', 3)],
    [...stop('a', 2), ...stop('b', 2)],
    [50, 50, 60, 60],
  ],
  ['none once 3 nodes and 55% of a small zone are down', zone('a', 5), stop('a', 3), []],
  ['one each 100 s in a zone of over 50', zone('a', 51), stop('a', 29), [50, 150, 250]],
  [
    'a zone that is wholly down beside a live one goes at the normal rate',
    [...zone('a', 3), ...zone('b', 1)],
    stop('a', 3),
    [50, 60, 70],
  ],
  ['none when every node is down', zone('a', 2), stop('a', 2), []],
  ['Ready=False has no grace', zone('a', 2), ['sim condition a1 Ready=False'], [0]],
  ['a kubelet that returns within 50 s is never missed', zone('a', 2), ['sim stop a1', 'sleep 49', 'sim start a1'], []],
])('NoExecute taints: %s', (_, nodes, steps, times) => {
  expect(noExecuteTimes(nodes, ...steps, 'sleep 5m')).toEqual(times)
})

test('on a silent node eviction starts at 350 s, and only the Deployment gets a new pod', () => {
  const objects = [node('n1'), workload('Deployment', 'web'), workload('StatefulSet', 'db')]
  const { history, pods, events } = play(
    objects,
    `kubectl apply -f - <<EOF\n${JSON.stringify(node('n2'))}\nEOF`,
    'sim stop n1',
    'sleep 10m',
    'sim start n1',
  )
  expect(events('taint-evicted')).toEqual(['350 taint-evicted web', '350 taint-evicted db'])
  expect(history.at({ step: 3, time: 349 }).timers()).toHaveLength(2)
  expect(pods(3)).toEqual(['db-0 Terminating on n1', 'web Running on n2', 'web Terminating on n1'])
  expect(pods(4)).toEqual(['db-0 Running on n1', 'web Running on n2'])
})

test('a condition that is set while the kubelet is silent shows when it returns', () => {
  const { at } = play([node('n1')], 'sim stop n1', 'sleep 60', 'sim condition n1 DiskPressure=True', 'sim start n1')
  const keys = (step: number) =>
    at(step)
      .list('Node')[0]
      .spec?.taints?.map(({ key }) => key)
  expect(keys(3)).toEqual(['node.kubernetes.io/unreachable'])
  expect(keys(4)).toEqual(['node.kubernetes.io/disk-pressure'])
})

test('the pods of a deleted node are collected at the first round after 40 s, unless it returns', () => {
  const objects = [node('n1'), node('n2'), pod('lost', on('n1')), pod('kept', on('n2'))]
  const { events, pods } = play(
    objects,
    'sleep 5',
    'kubectl delete nodes --all',
    'sleep 30',
    `kubectl apply -f - <<EOF\n${JSON.stringify(node('n2'))}\nEOF`,
    'sleep 5m',
  )
  expect(events('garbage-collected')).toEqual(['60 garbage-collected lost'])
  expect(pods()).toEqual(['kept Running on n2'])
})

test('removing a failure taint by hand starts the timers afresh, and the taint comes back', () => {
  const steps = ['sim stop n1', 'sleep 200', 'kubectl taint node n1 node.kubernetes.io/unreachable-', 'sleep 10m']
  const { events } = play([node('n1'), node('n2'), pod('app', on('n1'))], ...steps)
  expect(events('eviction-cancelled', 'taint-evicted')).toEqual(['200 eviction-cancelled app', '500 taint-evicted app'])
})

test('a failure taint that is added by hand evicts those who cannot wait, before it is removed', () => {
  const tolerations = [{ key: 'node.kubernetes.io/not-ready', effect: 'NoExecute', tolerationSeconds: 0 }]
  const objects = [node('n1'), pod('hasty', { tolerations }), pod('patient')]
  const { at, pods } = play(objects, 'kubectl taint node n1 node.kubernetes.io/not-ready:NoExecute', 'sleep 10m')
  expect(pods()).toEqual(['patient Running on n1'])
  expect(at(1).list('Node')[0].spec?.taints).toBeUndefined()
})
