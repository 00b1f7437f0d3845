import { expect, test } from 'vitest'
import { HOSTNAME_LABEL } from '../../kube/selectors.ts'
import { node, workload } from '../../simulation/testing/build.ts'
import { advise, taint } from '../testing/ask.ts'

test('a DaemonSet says why a node has no pod, and can be brought there', () => {
  const { sentence, titles } = advise([
    node('a'),
    node('gpu', {}, {}, [taint('gpu:NoSchedule')]),
    workload('DaemonSet', 'agent'),
  ])
  expect(sentence('DaemonSet/agent')).toMatch(
    /^agent makes no pod for gpu, so nothing shows as Pending: that node has the taint gpu:NoSchedule/,
  )
  expect(titles({ kind: 'cover', workload: 'default/DaemonSet/agent', node: 'gpu' })).toEqual([
    'Tolerate gpu:NoSchedule',
    'Remove the taint gpu:NoSchedule from gpu',
  ])
})

test.each(['start', 'now'] as const)('a rollout that may not stop an old pod is given maxUnavailable, %s', (when) => {
  const term = { topologyKey: HOSTNAME_LABEL, labelSelector: { matchLabels: { app: 'web' } } }
  const affinity = { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } }
  const objects = [node('a'), node('b'), workload('Deployment', 'web', { replicas: 2 }, { affinity })]
  const { sentence, titles } = advise(objects, 'kubectl set image deploy/web main=app:2')
  expect(sentence('Deployment/web')).toMatch(
    /^The rollout of web is stuck with 2 old pods left: maxUnavailable comes to 0.* anti-affinity forbids/,
  )
  expect(titles('Deployment/web', when)[0]).toBe('Allow maxUnavailable: 1, so that an old pod makes room')
})

test('a loop that was stopped is explained', () => {
  const objects = [
    node('a', {}, {}, [taint('x:NoExecute')]),
    node('b'),
    workload('Deployment', 'web', {}, { nodeName: 'a' }),
  ]
  const { sentence, titles } = advise(objects)
  expect(sentence('Deployment/web')).toMatch(
    /^web is in a loop that never ends.* each was evicted from a, because it does not tolerate the taint x:NoExecute/,
  )
  expect(titles('Deployment/web')).toEqual(['Remove nodeName', 'Tolerate x:NoExecute with no time limit'])
})

test('pods that a quota refuses are let in', () => {
  const quota = { apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'team' }, spec: { hard: { pods: '1' } } }
  const { sentence, titles } = advise([node('a'), quota, workload('Deployment', 'web', { replicas: 3 })])
  expect(sentence('Deployment/web')).toContain('exceeded quota: team')
  expect(titles('Deployment/web')).toEqual(['Raise the quota team to pods: 3'])
})

test('a DaemonSet’s waiting pod is explained by its own node alone', () => {
  const objects = [node('a', { cpu: '1' }), node('b'), workload('DaemonSet', 'agent', {}, { requests: { cpu: '2' } })]
  expect(advise(objects).sentence('DaemonSet/agent')).toMatch(
    /Its DaemonSet made the pod for a, which has only 1 cpu in all/,
  )
})

test('a Job that backs off says when it tries again', () => {
  const { sentence } = advise([node('a')], 'kubectl create job once --image=app', 'kubectl delete pods --all')
  expect(sentence('Job/once')).toMatch(/^once has lost its pod, and will try another pod at 0:10/)
})

test('a DaemonSet’s rollout that a dead node holds up says so', () => {
  const objects = [node('a'), node('b'), workload('DaemonSet', 'agent')]
  const { sentence, titles } = advise(objects, 'sim stop a', 'sleep 1m', 'kubectl set image ds/agent main=app:2')
  expect(sentence('DaemonSet/agent')).toMatch(
    /^The rollout of agent is stuck with 2 old pods left.* silent kubelet of a/,
  )
  expect(titles('DaemonSet/agent')).toContain('Bring a back')
})
