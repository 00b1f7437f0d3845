import { expect, test } from 'vitest'
import { budget, node, play, workload } from '../../simulation/testing/build.ts'

const spare = { ...node('n2'), spec: { unschedulable: true } }
const cluster = (spec: Record<string, unknown>, more = {}) => [
  node('n1'),
  spare,
  workload('Deployment', 'web', { replicas: 3, ...more }),
  budget('web', spec),
]

test('a budget lets one pod go at each try, 5 s apart', () => {
  const { events, history } = play(cluster({ maxUnavailable: 1 }), 'kubectl uncordon n2', 'kubectl drain n1')
  expect(events('drained', 'drain-finished')).toEqual([
    '0 drained web',
    '5 drained web',
    '10 drained web',
    '10 drain-finished n1',
  ])
  expect(history.steps[2]).toMatchObject({ endTime: 10, result: { exitCode: 0 } })
})

test('a blocked drain waits in the background at no cost, and goes on once the budget allows', () => {
  const { events, at, history, pods } = play(
    cluster({ maxUnavailable: 1 }),
    'kubectl drain n1',
    'sleep 86402',
    'kubectl uncordon n2',
    'sleep 1m',
  )
  expect(history.steps[1].result.exitCode).toBeNull()
  expect(at(2).tasks()).toMatchObject([
    { node: 'n1', pods: [{ goneAt: 0 }, { refusal: { budgets: ['web'] } }, { refusal: { budgets: ['web'] } }] },
  ])
  expect(history.steps[2].events).toEqual([])
  expect(events('drained')).toEqual(['0 drained web', '86405 drained web', '86410 drained web'])
  expect([at().tasks(), new Set(pods())]).toEqual([[], new Set(['web Running on n2'])])
})

test('a drain that has timed out evicts no more', () => {
  const { events, at } = play(
    cluster({ minAvailable: 3 }),
    'kubectl drain n1 --timeout=12s',
    'kubectl delete pdb web',
    'sleep 1m',
  )
  expect([events('drained'), at(1).tasks()]).toEqual([[], []])
})

test('a NoExecute taint consults no budget', () => {
  expect(play(cluster({ minAvailable: 3 }), 'kubectl taint node n1 a:NoExecute').events('taint-evicted')).toHaveLength(
    3,
  )
})
