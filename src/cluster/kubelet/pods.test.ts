import { expect, test } from 'vitest'
import { node, play, pod, workload } from '../../simulation/testing/build.ts'

const port = { container: { ports: [{ containerPort: 80, hostPort: 80 }] } }

test.each([
  ['OutOfcpu', { requests: { cpu: '4' } }],
  ['OutOfmemory', { requests: { memory: '17Gi' } }],
  ['NodeAffinity', { nodeSelector: { disk: 'ssd' } }],
  ['NodePorts', port],
  ['NodePorts', { initContainers: [{ name: 'proxy', image: 'proxy:1', restartPolicy: 'Always', ...port.container }] }],
])('a pod that names its node fails with %s', (reason, spec) => {
  const { at } = play([
    node('n1'),
    pod('first', { nodeName: 'n1', ...port }),
    pod('second', { nodeName: 'n1', ...spec }),
  ])
  expect(
    at()
      .list('Pod')
      .map(({ status }) => [status?.phase, status?.reason]),
  ).toEqual([
    ['Running', undefined],
    ['Failed', reason],
  ])
})

test('the kubelet ignores NoSchedule and cordons, and refuses under NoExecute', () => {
  const nodes = [
    { ...node('n1'), spec: { unschedulable: true, taints: [{ key: 'a', effect: 'NoSchedule' }] } },
    node('n2', {}, {}, [{ key: 'a', effect: 'NoExecute' }]),
  ]
  const { pods, events } = play([...nodes, pod('one', { nodeName: 'n1' }), pod('two', { nodeName: 'n2' })])
  expect(pods()).toEqual(['one Running on n1'])
  expect(events('kubelet-refused', 'taint-evicted')).toEqual(['0 kubelet-refused two', '0 taint-evicted two'])
})

test('a Deployment whose pods the kubelet keeps refusing is stopped', () => {
  const { history, pods } = play(
    [node('n1'), workload('Deployment', 'web', {}, { nodeName: 'n1', requests: { cpu: '5' } })],
    'sleep 1h',
  )
  expect(new Set(pods())).toEqual(new Set(['web Failed on n1']))
  expect(history.diagnostics).toMatchObject([{ code: 'loop-stopped', message: expect.stringContaining('OutOfcpu') }])
})

test.each([
  [{ sleep: { seconds: 20 } }, '', 20],
  [{ sleep: { seconds: 20 } }, '--grace-period=5', 5],
  [{ exec: { command: ['sh', '-c', 'sleep 90'] } }, '', 30],
])('a preStop of %j holds a pod, up to its grace period %s', (preStop, flag, seconds) => {
  const { pods, events } = play(
    [node('n1'), pod('app', { container: { lifecycle: { preStop } } })],
    `kubectl delete pod app --wait=false ${flag}`,
    'sleep 5m',
  )
  expect(pods(1)).toEqual(['app Terminating on n1'])
  expect(events('exited')).toEqual([`${seconds} exited app`])
})

test('a stopped node starts and ends nothing until it returns', () => {
  const { pods } = play(
    [node('n1'), pod('old')],
    'sim stop n1',
    'kubectl delete pod old --wait=false',
    'kubectl run new --image=app:1',
    'sim start n1',
  )
  expect(pods(3)).toEqual(['new Pending on n1', 'old Terminating on n1'])
  expect(pods(4)).toEqual(['new Running on n1'])
})

test('a finalizer keeps a stopped pod, which holds no room', () => {
  const objects = [
    node('n1'),
    pod('held', { requests: { cpu: '4' } }, { finalizers: ['example.com/keep'] }),
    pod('next'),
  ]
  const { pods } = play(
    objects,
    'kubectl delete pod held --wait=false',
    `kubectl patch pod held -p '{"metadata":{"finalizers":null}}'`,
  )
  expect(pods(1)).toEqual(['held Terminating on n1', 'next Running on n1'])
  expect(pods(2)).toEqual(['next Running on n1'])
})

test('activeDeadlineSeconds fails a pod', () => {
  const { events, pods } = play([node('n1'), pod('app', { activeDeadlineSeconds: 45 })], 'sleep 1h')
  expect([...events('deadline-exceeded'), ...pods()]).toEqual(['45 deadline-exceeded app', 'app Failed on n1'])
})
