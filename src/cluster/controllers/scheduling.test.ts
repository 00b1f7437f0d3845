import { expect, test } from 'vitest'
import { HOSTNAME_LABEL } from '../../kube/selectors.ts'
import { node, play, pod, priorityClass, workload } from '../../simulation/testing/build.ts'

const WHOLE = { requests: { cpu: '4' } }

test('room that comes free goes to the highest priority, then to the oldest', () => {
  const polite = { ...priorityClass('high', 10), preemptionPolicy: 'Never' }
  const pods = [
    pod('holder', WHOLE),
    pod('older', WHOLE),
    pod('newer', WHOLE),
    pod('urgent', { ...WHOLE, priorityClassName: 'high' }),
  ]
  const { events } = play([node('n1'), polite, ...pods], 'kubectl delete pod holder', 'sim finish urgent')
  expect(events('scheduled')).toEqual(['holder', 'urgent', 'older'].map((name) => `0 scheduled ${name}`))
})

test('a waiting pod is placed once the pod that it wants to be near arrives', () => {
  const term = { topologyKey: HOSTNAME_LABEL, labelSelector: { matchLabels: { role: 'db' } } }
  const follower = pod('follower', {
    affinity: { podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } },
  })
  expect(play([node('n1'), follower, pod('leader', {}, { labels: { role: 'db' } })]).pods()).toEqual([
    'follower Running on n1',
    'leader Running on n1',
  ])
})

test('a preemptor keeps its claim on the node while its victim lingers', () => {
  const victim = pod('victim', {
    requests: { cpu: '3' },
    container: { lifecycle: { preStop: { sleep: { seconds: 20 } } } },
  })
  const objects = [
    node('n1'),
    priorityClass('high', 10),
    victim,
    pod('urgent', { ...WHOLE, priorityClassName: 'high' }),
    pod('small'),
  ]
  const { pods, events, at } = play(objects, 'sleep 1m')
  expect(pods(0)).toEqual(['small Pending', 'urgent Pending', 'victim Terminating on n1'])
  expect(at(0).get('Pod', 'default', 'urgent')?.status?.nominatedNodeName).toBe('n1')
  expect(events('nominated', 'preempted', 'scheduled').slice(1)).toEqual([
    '0 nominated urgent',
    '0 preempted victim',
    '20 scheduled urgent',
  ])
})

test('the victims of many preemptors exit as they go, so that nominations do not pile up', () => {
  const nodes = Array.from({ length: 20 }, (_, index) => node(`n${index}`))
  const fill = (name, more) => workload('Deployment', name, { replicas: 20 }, { ...WHOLE, ...more })
  const { at } = play([...nodes, priorityClass('high', 10), fill('low'), fill('urgent', { priorityClassName: 'high' })])
  const causes = at()
    .events()
    .flatMap(({ object, cause }) => (object.metadata.name.startsWith('urgent') ? cause.type : []))
  let nominees = 0
  const counts = causes.map((type) => (nominees += Number(type === 'nominated') - Number(type === 'scheduled')))
  expect([causes.filter((type) => type === 'nominated').length, Math.max(...counts), nominees]).toEqual([20, 2, 0])
})
