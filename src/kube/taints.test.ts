import { expect, test } from 'vitest'
import { narrowestToleration, tolerates, tolerationFor } from './taints.ts'

const taint = { key: 'gpu', value: 'true', effect: 'NoSchedule' }

test.each([
  ['all three fields match', { key: 'gpu', value: 'true', effect: 'NoSchedule' }, true],
  ['no operator means Equal, and no value the empty one', { key: 'gpu', effect: 'NoSchedule' }, false],
  ['Exists takes any value', { key: 'gpu', operator: 'Exists' }, true],
  ['an empty key takes every key', { key: '', operator: 'Exists' }, true],
  ['another effect misses', { operator: 'Exists', effect: 'NoExecute' }, false],
  ['case counts', { key: 'GPU', operator: 'Exists' }, false],
  ['the narrowest toleration matches', narrowestToleration(taint), true],
])('%s', (_rule, toleration, matches) => expect(tolerates(toleration, taint)).toBe(matches))

test('the first matching toleration counts, not the shortest', () => {
  const tolerations = [600, 5].map((tolerationSeconds) => ({ operator: 'Exists', tolerationSeconds }))
  expect(tolerationFor(tolerations, taint).tolerationSeconds).toBe(600)
})
