import { expect, test } from 'vitest'
import { node, play, pod, priorityClass } from '../../simulation/testing/build.ts'

const small = node('n1', { memory: '4Gi' })
const asks = (memory: string, more = {}) => ({ requests: { memory }, ...more })

test.each([
  ['memory=3996Mi', []],
  ['memory=3997Mi', ['0 tainted n1', '310 untainted n1']],
  ['ephemeral-storage=18Gi', []],
  ['ephemeral-storage=18500Mi', ['0 tainted n1', '310 untainted n1']],
])('pressure begins under 100Mi or 10%, and lasts 5 minutes after: %s', (usage, expected) => {
  expect(play([small, pod('app')], `sim use app ${usage}`, 'sleep 1h').events('tainted', 'untainted')).toEqual(expected)
})

test('one pod goes each 10 s: those over their request first, then by priority, and never a critical one', () => {
  const pods = [
    pod('modest', asks('1Gi')),
    pod('important', asks('100Mi', { priorityClassName: 'high' })),
    pod('greedy', asks('100Mi')),
    pod('critical', asks('100Mi', { priorityClassName: 'system-node-critical' })),
  ]
  const uses = ['modest memory=900Mi', 'important memory=500Mi', 'greedy memory=200Mi', 'critical memory=4Gi'].map(
    (use) => `sim use ${use}`,
  )
  const run = play([small, priorityClass('high', 10), ...pods], ...uses, 'sleep 1h')
  expect(run.events('pressure-evicted')).toEqual([
    '10 pressure-evicted greedy',
    '20 pressure-evicted important',
    '30 pressure-evicted modest',
  ])
  expect(run.at().get('Pod', 'default', 'greedy')?.status).toMatchObject({ phase: 'Failed', reason: 'Evicted' })
  expect(run.events('untainted')).toEqual([])
})

test('the pressure taint itself evicts nothing', () => {
  expect(play([small, pod('app')], 'sim condition n1 MemoryPressure=True', 'sleep 1h').pods()).toEqual([
    'app Running on n1',
  ])
})

test.each([
  ['Always', 'app Running on n1'],
  ['Never', 'app Failed on n1'],
])('a pod over its memory limit is killed before its node suffers, with restartPolicy %s', (restartPolicy, line) => {
  const limited = pod('app', { restartPolicy, container: { resources: { limits: { memory: '1Gi' } } } })
  const { events, pods } = play([small, limited], 'sim use app memory=4Gi')
  expect([...events('over-limit', 'tainted'), ...pods()]).toEqual(['0 over-limit app', line])
})
