import { expect, test } from 'vitest'
import { frameMoment } from '../../simulation/scenario.ts'
import { historyOf, node, play, scenarioOf, workload } from '../../simulation/testing/build.ts'

const job = (spec = {}) => [node('n1'), workload('Job', 'batch', spec)]
const DELETE = 'kubectl delete pods -l app=batch'

/** Finishes the first running pod, again and again. Gives how many ran before each time, and after the last. */
function finishInTurn(objects: object[], times: number) {
  const steps: string[] = []
  const running: string[][] = []
  for (let turn = 0; turn <= times; turn++) {
    const pods = historyOf(scenarioOf(objects, steps)).at(frameMoment(Infinity)).list('Pod')
    running.push(pods.filter(({ status }) => status?.phase === 'Running').map(({ metadata }) => metadata.name))
    if (turn < times) steps.push(`sim finish ${running[turn][0]}`)
  }
  return { running, ...play(objects, ...steps, 'sleep 1h') }
}

test.each([
  [{}, [1, 0]],
  [{ parallelism: 2, completions: 3 }, [2, 2, 1, 0]],
  [{ parallelism: 3 }, [3, 2, 1, 0]],
])('a Job of %j runs %j pods as they finish, and completes', (spec, counts) => {
  const { running, events } = finishInTurn(job(spec), counts.length - 1)
  expect(running.map(({ length }) => length)).toEqual(counts)
  expect(events('job-completed')).toHaveLength(1)
})

test('an indexed Job runs each index once', () => {
  const { running } = finishInTurn(job({ parallelism: 2, completions: 3, completionMode: 'Indexed' }), 3)
  expect(running.map((names) => names.map((name) => name.split('-')[1]).join())).toEqual(['0,1', '1,2', '2', ''])
})

test('a finished Job and its pods expire', () => {
  const { events, pods } = finishInTurn(job({ ttlSecondsAfterFinished: 100 }), 1)
  expect([...events('garbage-collected'), ...pods()]).toEqual(['100 garbage-collected batch'])
})

test('the wait for a lost pod doubles, until the backoff limit fails the Job', () => {
  const { events } = play(job({ backoffLimit: 2 }), DELETE, 'sleep 100', DELETE, 'sleep 100', DELETE, 'sleep 100')
  expect(events('created', 'job-failed')).toEqual([
    '0 created batch',
    '10 created batch',
    '120 created batch',
    '200 job-failed batch',
  ])
})

test('the wait for a pod on a dead node runs from when it turned unready, so its eviction brings the next at once', () => {
  const { events } = play(
    [...job(), node('n2')],
    'kubectl cordon n2',
    DELETE,
    'sleep 10',
    'kubectl uncordon n2',
    'sim stop n1',
    'sleep 10m',
  )
  expect(events('created', 'taint-evicted').slice(-2)).toEqual(['360 taint-evicted batch', '360 created batch'])
})

test('a failure policy can ignore evictions', () => {
  const podFailurePolicy = {
    rules: [{ action: 'Ignore', onPodConditions: [{ type: 'DisruptionTarget', status: 'True' }] }],
  }
  const { pods } = play(
    job({ backoffLimit: 0, podFailurePolicy }),
    'kubectl taint node n1 a:NoExecute',
    'kubectl taint node n1 a-',
    'sleep 1m',
  )
  expect(pods()).toEqual(['batch Running on n1'])
})

test('a deadline stops the pods', () => {
  const { events, pods } = play(job({ activeDeadlineSeconds: 90 }), 'sleep 1h')
  expect([...events('job-failed', 'job-stopped'), ...pods()]).toEqual(['90 job-failed batch', '90 job-stopped batch'])
})
