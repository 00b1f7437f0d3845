import { expect, test } from 'vitest'
import { node, play, pod, workload } from '../../simulation/testing/build.ts'

const bears = (key: string, tolerationSeconds?: number) => ({
  key,
  operator: 'Exists',
  effect: 'NoExecute',
  tolerationSeconds,
})
const taint = (text: string) => `kubectl taint nodes n1 ${text}`

test.each([
  ['an untolerated taint evicts at once', [], [taint('a:NoExecute')], [0]],
  [
    'the first matching toleration counts, not the shortest',
    [bears('a', 90), bears('a', 5)],
    [taint('a:NoExecute')],
    [90],
  ],
  ['of two taints the shorter stay counts', [bears('a', 90), bears('b', 30)], [taint('a:NoExecute b:NoExecute')], [30]],
  ['negative seconds are none', [bears('a', -5)], [taint('a:NoExecute')], [0]],
  ['the seconds run from the meeting', [bears('a', 30)], ['sleep 100', taint('a:NoExecute')], [130]],
  [
    'a later taint does not shorten the timer',
    [bears('a', 90), bears('b', 5)],
    [taint('a:NoExecute'), taint('b:NoExecute')],
    [90],
  ],
  ['a later untolerated taint ends it', [bears('a', 90)], [taint('a:NoExecute'), 'sleep 7', taint('b:NoExecute')], [7]],
  ['removing the taint cancels it', [bears('a', 90)], [taint('a:NoExecute'), 'sleep 89', taint('a-')], []],
  [
    'a taint that returns starts afresh',
    [bears('a', 90)],
    [taint('a:NoExecute'), 'sleep 60', taint('a-'), taint('a:NoExecute')],
    [150],
  ],
])('%s', (_, tolerations, steps, times) => {
  const { events } = play([node('n1'), pod('app', { tolerations })], ...steps, 'sleep 24h')
  expect(events('taint-evicted')).toEqual(times.map((time) => `${time} taint-evicted app`))
})

test('a replacement returns to the node that evicted it, for as long as the clock runs', () => {
  const { events, history } = play(
    [node('n1'), workload('Deployment', 'web', {}, { tolerations: [bears('a', 60)] })],
    taint('a:NoExecute'),
    'sleep 1h',
  )
  expect(events('taint-evicted')).toHaveLength(60)
  expect(history.diagnostics).toEqual([])
})

test.each(['Deployment', 'StatefulSet'])(
  'a %s that names a NoExecute node is stopped, explained, and freed with the taint',
  (kind) => {
    const objects = [
      node('n1', {}, {}, [{ key: 'a', effect: 'NoExecute' }]),
      workload(kind, 'web', {}, { nodeName: 'n1' }),
    ]
    const { history, pods } = play(objects, taint('a-'))
    expect(pods(0)).toEqual([])
    expect(history.diagnostics).toMatchObject([
      { code: 'loop-stopped', file: 'cluster.yaml', message: expect.stringContaining('a:NoExecute on n1') },
    ])
    expect(pods(1)).toEqual([expect.stringContaining('Running on n1')])
  },
)
