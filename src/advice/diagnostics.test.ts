import fc from 'fast-check'
import { expect, test } from 'vitest'
import { historyOf, node, pod, scenarioOf, workload, budget } from '../simulation/testing/build.ts'
import { diagnosticsOf } from './diagnostics.ts'
import { NODES, podWith, problemsIn } from './testing/warn.ts'

const EVERYTHING = { tolerations: [{ operator: 'Exists' }] }

test('a manifest in a heredoc is warned of on its line of the script', () => {
  const steps = `sleep 1\nkubectl apply -f - <<EOF\n${podWith('  tolerations: [{ operator: Exists }]')}EOF\n`
  expect(problemsIn('', NODES, steps)).toMatchObject([{ file: 'steps.sh', line: 8, code: 'tolerates-everything' }])
})

test('the pods of one owner get one warning, and no warning is given more than 50 times', () => {
  const owner = {
    ownerReferences: [{ apiVersion: 'apps/v1', kind: 'ReplicaSet', name: 'web', uid: 'rs', controller: true }],
  }
  const count = (metadata) => {
    const pods = Array.from({ length: 60 }, (_, index) =>
      pod(`web-${index}`, EVERYTHING, { ...metadata, uid: `${index}` }),
    )
    return diagnosticsOf(historyOf(scenarioOf([node('a'), ...pods]))).filter(
      ({ code }) => code === 'tolerates-everything',
    ).length
  }
  expect([count(owner), count({})]).toEqual([1, 50])
})

test('no value in any field makes a warning throw', () => {
  const tolerations = [{ key: 'a', value: 'b', effect: 'NoSchedule', tolerationSeconds: 1 }]
  const objects = [
    node('a', { memory: '1Gi' }, { pool: 'a' }, [{ key: 'a', value: 'c', effect: 'NoSchedule' }]),
    node('b'),
    pod('bare', { tolerations: [{ key: 'a', value: 'c' }], nodeSelector: { os: 'linux' } }),
    workload('Deployment', 'web', { replicas: 1 }, { tolerations, requests: { memory: '100m' } }),
    budget('web', {
      minAvailable: 1,
      selector: { matchExpressions: [{ key: 'app', operator: 'In', values: ['web'] }] },
    }),
  ]
  const pathsIn = (value, path: string[] = []) =>
    typeof value === 'object'
      ? Object.entries(value).flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])])
      : []
  const junk = fc.constantFrom(null, true, 7, '', 'constructor', [], [null], [[]], {}, { toString: 1 })
  const spoil = (path, value) => {
    const spoilt = structuredClone(objects)
    path.slice(0, -1).reduce((holder, key) => holder[key], spoilt)[path.at(-1)] = value
    const history = historyOf(scenarioOf(spoilt))
    expect(diagnosticsOf(history).length).toBeGreaterThanOrEqual(history.diagnostics.length)
  }
  fc.assert(fc.property(fc.constantFrom(...pathsIn(objects)), junk, spoil), { seed: 5, numRuns: 300 })
})
