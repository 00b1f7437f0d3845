import { describe, expect, test } from 'vitest'
import type { History } from './history.ts'
import { frameMoment } from './scenario.ts'
import { historyOf, node, play, pod, podLines, scenarioOf, workload } from './testing/build.ts'

const WHOLE = { requests: { cpu: '4' } }
const podsOf = (history: History) => podLines(history.at(frameMoment(Infinity)))

test('nodes come first, then pods that name one, then the rest by file name', () => {
  const files = {
    'b.json': JSON.stringify(pod('from-b', WHOLE)),
    'a.json': JSON.stringify(pod('from-a', WHOLE)),
    ...scenarioOf([pod('named', { nodeName: 'n1', ...WHOLE }), node('n1'), node('n2')]).files,
  }
  expect(podsOf(historyOf({ files }))).toEqual(['from-a Running on n2', 'from-b Pending', 'named Running on n1'])
})

test('a missing Namespace is created with a note, and one that is written later needs none', () => {
  const service = {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name: 'web', namespace: 'late' },
    spec: { ports: [{ port: 80 }] },
  }
  const { history } = play([
    service,
    pod('app', {}, { namespace: 'absent' }),
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'late' } },
  ])
  expect(history.diagnostics).toMatchObject([{ severity: 'info', message: expect.stringContaining('"absent"') }])
})

test('an object that is written twice, differently, gets a note', () => {
  const { history } = play([node('a'), node('a'), node('b'), node('b', {}, { pool: 'x' })])
  expect(history.diagnostics).toMatchObject([
    { severity: 'info', message: expect.stringContaining('also written above') },
  ])
})

describe('a broken document', () => {
  const text = (...documents: string[]) => ({
    files: { 'cluster.yaml': [JSON.stringify(node('n1')), ...documents].join('\n---\n') },
  })
  const [one, two] = [JSON.stringify(pod('one')), JSON.stringify(pod('two'))]
  const good = () => historyOf(text(one, two))
  const typed = (...versions: string[][]) =>
    versions.reduce((last, documents) => historyOf(text(...documents), { previous: last, keepLastGood: last }), good())
  const [unreadable, refused] = [one.replace('"spec":', '"spec":['), one.replace('250m', 'lots')]

  test.each([
    ['that cannot be read', [[unreadable, two]], ['one', 'two'], ['one']],
    ['that is refused', [[refused, two]], ['one', 'two'], ['one']],
    ['whose name is half typed', [[one.replace('"one"', '"one-"'), two]], ['one', 'two'], ['one']],
    [
      'that stays broken',
      [
        [unreadable, two],
        [refused, two],
        [`# note\n${unreadable}`, two],
      ],
      ['one', 'two'],
      ['one'],
    ],
    ['beside one that is then deleted', [[unreadable, two], [unreadable]], ['one'], ['one']],
    [
      'that is mended',
      [
        [unreadable, two],
        [one.replace('"one"', '"new"'), two],
      ],
      ['new', 'two'],
      [],
    ],
    ['that is new', [[one, two, '{ kind']], ['one', 'two'], []],
  ])('%s', (_, versions, names, stale) => {
    const history = typed(...versions)
    expect(podsOf(history)).toEqual(names.map((name) => `${name} Running on n1`))
    expect(history.stale.map(({ metadata }) => metadata.name)).toEqual(stale)
  })

  test('is still reported, and is left out unless a last good version is asked for', () => {
    const stale = typed([refused, two])
    expect(stale.diagnostics).toMatchObject([{ severity: 'error', line: 3 }])
    expect(podsOf(historyOf(stale.scenario, { previous: stale }))).toEqual(['two Running on n1'])
  })
})

describe('limits', () => {
  const overLimit = (text: string) => [
    { severity: 'error', code: 'over-limit', message: expect.stringContaining(text) },
  ]

  test('a workload that is too large is refused alone, on its line', () => {
    const { history, pods } = play([node('n1'), workload('Deployment', 'web', { replicas: 2_000_000_000 }), pod('app')])
    expect(history.diagnostics).toMatchObject(overLimit('2,000,000,000 pods, and the limit is 300,000'))
    expect(history.scenario.files['cluster.yaml'].split('\n')[history.diagnostics[0].line - 1]).toContain('replicas')
    expect(pods()).toEqual(['app Running on n1'])
  })

  test('the events that a run may have stop growing with its pods', () => {
    const cycle = ['kubectl scale deploy web --replicas=0', 'kubectl scale deploy web --replicas=120000']
    const { history, at } = play([workload('Deployment', 'web', { replicas: 120_000 })], ...cycle, ...cycle, ...cycle)
    expect(history.diagnostics).toMatchObject(overLimit('more than 700,000 events'))
    expect(at().events().length).toBeLessThan(701_000)
  })

  test('workloads that are too large together make no pod', () => {
    const { history, pods } = play([
      node('n1'),
      workload('StatefulSet', 'db', { replicas: 200_000 }),
      workload('Job', 'batch', { parallelism: 200_000 }),
    ])
    expect([history.diagnostics, pods()]).toMatchObject([overLimit('400,000 pods'), []])
  })

  test('files that are too long together', () => {
    const padded = (name: string) => JSON.stringify(node(name)) + ' '.repeat(33 * 2 ** 20)
    const history = historyOf({ files: { 'b.json': padded('n2'), 'a.json': padded('n1') } })
    expect(history.diagnostics).toMatchObject([{ ...overLimit('64 MB')[0], file: 'b.json' }])
    expect(history.manifests).toHaveLength(1)
  })

  test('too many nodes', () => {
    const items = Array.from({ length: 10_001 }, (_, index) => ({ metadata: { name: `n${index}` } }))
    expect(play([{ apiVersion: 'v1', kind: 'NodeList', items }]).history.diagnostics).toMatchObject(
      overLimit('10,001 nodes'),
    )
  })

  test('a step that scales past the limit fails, and the script goes on', () => {
    const { history, pods } = play(
      [node('n1'), workload('Deployment', 'web')],
      'kubectl scale deployment web --replicas=2000000000',
      'kubectl scale deployment web --replicas=2',
    )
    expect(history.steps[1].result).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('the limit is 300,000'),
    })
    expect(history.diagnostics).toMatchObject(overLimit('300,000'))
    expect(pods()).toHaveLength(2)
  })
})
