import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runScenario } from '../index.ts'
import { KINDS } from '../kube/kinds.ts'
import type { Kind } from '../kube/types.ts'
import { play, scenarioOf } from './testing/build.ts'
import { randomScenario } from './testing/random-scenario.ts'

const ODD_VALUES = [
  undefined,
  undefined,
  null,
  '',
  'constructor',
  '__proto__',
  '200%',
  '9999-12-31T23:59:59Z',
  '0001-01-01T00:00:00Z',
  -1,
  0,
  2 ** 31 - 1,
  1e18,
  true,
  [],
  [{}],
  {},
]

function fieldsOf(value: unknown): [holder: object, key: string][] {
  if (typeof value !== 'object' || !value) return []
  return Object.entries(value).flatMap(([key, inner]): [object, string][] => [[value, key], ...fieldsOf(inner)])
}

test('a damaged dump is played without an exception, and no limit ends it', () => {
  const damage = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...ODD_VALUES)), {
    minLength: 15,
    maxLength: 15,
  })
  const property = fc.property(randomScenario, damage, ({ objects, steps }, changes) => {
    const state = play(objects, ...steps).at()
    const dump = JSON.parse(JSON.stringify(KINDS.flatMap(({ kind }) => state.list(kind as Kind))))
    const fields = dump.flatMap(fieldsOf)
    for (const [index, value] of changes) Reflect.set(...fields[index % fields.length], value)
    const { diagnostics, frames } = runScenario(scenarioOf(dump, [...steps, 'sleep 10m']))
    expect(diagnostics.filter(({ message }) => message.includes('The simulation stopped'))).toEqual([])
    expect(
      frames.flatMap(({ time, pods }) => (Number.isFinite(time) ? pods.filter(({ name }) => !name) : time)),
    ).toEqual([])
  })
  fc.assert(property, { seed: 8, numRuns: 25 })
})
