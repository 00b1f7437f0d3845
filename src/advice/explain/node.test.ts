import { expect, test } from 'vitest'
import { budget, node, on, pod, workload } from '../../simulation/testing/build.ts'
import { advise, taint } from '../testing/ask.ts'

const GPU = taint('gpu:NoSchedule')

test('a node lists the workloads that may and may not run there', () => {
  const { sentence, facts } = advise([
    node('a'),
    node('gpu', {}, {}, [GPU]),
    workload('Deployment', 'web'),
    workload('Deployment', 'train', {}, { ...on('gpu'), tolerations: [GPU], requests: { cpu: '3' } }),
    pod('later', { ...on('gpu'), tolerations: [GPU], requests: { cpu: '2' } }),
  ])
  expect(sentence('node/gpu')).toBe('gpu takes only pods that tolerate gpu:NoSchedule.')
  expect(facts('node/gpu', 'May run here')).toEqual([
    'train has 1 pod here.',
    'later, but not now: the node has only 1 cpu free, where the pod requests 2.',
  ])
  expect(facts('node/gpu', 'May not run here')).toEqual([
    'web: the node has the taint gpu:NoSchedule, which the pod does not tolerate.',
  ])
})

test.each([
  [['a'], 'sleep 10', 'the control plane will notice only at 0:50'],
  [['a', 'b', 'c'], 'sleep 10m', '3 of the 4 nodes in the cluster are down'],
  [['a', 'b', 'c', 'd'], 'sleep 10m', 'every node is down'],
])('with %j stopped, nothing is evicted', (stopped, sleep, why) => {
  const objects = [...['a', 'b', 'c', 'd'].map((name) => node(name)), pod('web', on('a'))]
  const { sentence } = advise(objects, ...stopped.map((name) => `sim stop ${name}`), sleep)
  expect(sentence('node/a')).toContain(`nothing is evicted from it: ${why}`)
})

test('a pod that tolerates everything clings to a dead node', () => {
  const web = workload('Deployment', 'web', {}, { tolerations: [{ operator: 'Exists' }] })
  const { sentence, titles } = advise([node('a', { cpu: '64' }), node('b'), web], 'sim stop a', 'sleep 10m')
  expect(sentence('web-')).toMatch(/^a is unreachable, but the pod is not evicted: .* with no time limit/)
  expect(titles('node/a')).toEqual([
    'Bring a back',
    'Stop web tolerating node.kubernetes.io/unreachable:NoExecute for ever',
  ])
})

test.each(['start', 'now'] as const)('a drain that a budget blocks is fixed, %s', (when) => {
  const objects = [
    node('a', { cpu: '64' }),
    node('b'),
    workload('Deployment', 'web'),
    budget('web', { minAvailable: 1 }),
  ]
  const { sentence, titles } = advise(objects, 'kubectl drain a')
  expect(sentence('node/a')).toMatch(
    /^The drain of a is stuck\. .* the budget web wants 1 healthy pod and has 1, so it can spare none/,
  )
  expect(titles('node/a', when)).toEqual([
    'Scale web to 2 replicas',
    'Let the budget web allow maxUnavailable: 1',
    'Drain without asking the budgets',
  ])
})

test('a drain may wait for a replacement that has no place', () => {
  const objects = [node('a'), workload('Deployment', 'web', { replicas: 2 }), budget('web', { maxUnavailable: 1 })]
  const { sentence, titles } = advise(objects, 'kubectl drain a')
  expect(sentence('node/a')).toContain('has no node to go to')
  expect(titles('node/a')[0]).toBe('Add a node like a')
})

test('a drain that gave up is run again once the budget has room', () => {
  const objects = [
    node('a', { cpu: '64' }),
    node('b'),
    workload('Deployment', 'web'),
    budget('web', { minAvailable: 1 }),
  ]
  const { titles } = advise(objects, 'kubectl drain a --timeout=10s', 'kubectl scale deploy web --replicas=2')
  expect(titles('node/a', 'now')[0]).toBe('Run the drain again')
})

test('a cordoned node keeps its pods, but gets no new one', () => {
  const { facts } = advise([node('a'), workload('Deployment', 'web')], 'kubectl cordon a')
  expect(facts('node/a', 'May run here')).toEqual(['web has 1 pod here, but gets no new one: the node is cordoned.'])
})

test('a node that is out of service says when its pods go', () => {
  const steps = ['sim stop a', 'sleep 10m', 'kubectl taint node a node.kubernetes.io/out-of-service:NoExecute']
  const { sentence } = advise([node('a'), node('b'), pod('web', on('a'))], ...steps)
  expect(sentence('node/a')).toBe('a is unreachable: web will stay Terminating until cleared away at 10:20.')
})

test('a dead node with no pod is only offered its return', () => {
  expect(advise([node('a'), node('b')], 'sim stop a', 'sleep 1m').titles('node/a')).toEqual(['Bring a back'])
})

test('a budget that cannot count a Job’s pods says so', () => {
  const steps = [
    'create job once --image=app',
    'create pdb once --selector=job-name=once --max-unavailable=1',
    'drain a',
  ]
  const { sentence } = advise([node('a')], ...steps.map((step) => `kubectl ${step}`))
  expect(sentence('node/a')).toContain('the budget once cannot tell how many pods there should be')
})
