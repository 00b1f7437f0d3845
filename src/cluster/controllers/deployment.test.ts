import { expect, test } from 'vitest'
import { node, play, workload } from '../../simulation/testing/build.ts'

const UPDATE = 'kubectl set image deployment/web main=app:2'

test('a rollout keeps within its surge and its unavailability, at the pace of minReadySeconds', () => {
  const strategy = { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } }
  const { events } = play(
    [node('n1'), workload('Deployment', 'web', { replicas: 3, minReadySeconds: 10, strategy })],
    'sleep 100',
    UPDATE,
    'sleep 100',
  )
  expect(
    events('created', 'replaced')
      .slice(3)
      .map((line) => line.replace(' web', '')),
  ).toEqual(['100 created', '110 replaced', '110 created', '120 replaced', '120 created', '130 replaced'])
})

test('a rollout that stands still times out', () => {
  const { events } = play(
    [node('n1'), workload('Deployment', 'web', {}, { requests: { cpu: '3' } })],
    'sleep 5',
    UPDATE,
    'sleep 1h',
  )
  expect(events('rollout-timed-out')).toEqual(['605 rollout-timed-out web'])
})

test('scaling down takes waiting pods first, then those on the most crowded node', () => {
  const objects = [
    node('n1', { cpu: '3' }),
    node('n2', { cpu: '1' }),
    workload('Deployment', 'web', { replicas: 5 }, { requests: { cpu: '1' } }),
  ]
  const { pods } = play(
    objects,
    'kubectl scale deployment web --replicas=4',
    'kubectl scale deployment web --replicas=2',
  )
  expect(pods(1)).not.toContain('web Pending')
  expect(pods(2)).toEqual(['web Running on n1', 'web Running on n2'])
})

test('a quota stops a ReplicaSet, which goes on when the quota is raised', () => {
  const quota = { apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'few' }, spec: { hard: { pods: '2' } } }
  const objects = [node('n1'), quota, workload('Deployment', 'web', { replicas: 4 })]
  expect(play(objects).history.diagnostics).toMatchObject([
    { code: 'create-refused', message: expect.stringContaining('exceeded quota: few') },
  ])
  const { pods, at } = play(objects, `kubectl patch quota few -p '{"spec":{"hard":{"pods":"9"}}}'`)
  expect([pods(0).length, pods(1).length, at().list('ResourceQuota')[0].status?.used]).toEqual([2, 4, { pods: '4' }])
})

test('orphaned pods stay, and a new owner adopts them', () => {
  const set = workload('ReplicaSet', 'web', { replicas: 2 })
  const { events, at } = play(
    [node('n1'), set],
    'kubectl delete rs web --cascade=orphan',
    `kubectl apply -f - <<EOF\n${JSON.stringify(set)}\nEOF`,
  )
  const owners = (step: number) =>
    at(step)
      .list('Pod')
      .map((pod) => at(step).ownerName(pod))
  expect([owners(1), owners(2)]).toEqual([
    [null, null],
    ['ReplicaSet/web', 'ReplicaSet/web'],
  ])
  expect(events('created')).toHaveLength(2)
})

test('scaling down takes the pods of a later step first, and of those made together the first', () => {
  const scale = (replicas) => `kubectl scale deployment web --replicas=${replicas}`
  const { at } = play([node('n1'), workload('Deployment', 'web', { replicas: 2 })], scale(4), scale(0))
  const namesOf = (type) =>
    at()
      .events()
      .flatMap(({ object, cause }) => (cause.type === type ? object.metadata.name : []))
  const [first, second, third, fourth] = namesOf('created')
  expect(namesOf('scaled-down')).toEqual([third, fourth, first, second])
})
