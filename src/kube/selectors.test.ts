import { expect, test } from 'vitest'
import { formatSelector, matchesSelector } from './selectors.ts'

const only = (key, operator, ...values) => ({ matchExpressions: [{ key, operator, values }] })

test.each([
  ['a missing selector selects nothing', undefined, false],
  ['an empty selector selects everything', {}, true],
  ['NotIn accepts a missing label', only('tier', 'NotIn', 'db'), true],
  ['Gt compares numbers, not text', only('generation', 'Gt', '9'), true],
  ['Lt refuses a value that is no number', only('app', 'Lt', '9'), false],
  ['constructor is an ordinary key', only('constructor', 'Exists'), false],
])('%s', (_rule, selector, matches) =>
  expect(matchesSelector(selector, { app: 'web', generation: '10' })).toBe(matches),
)

test('a selector is printed in the order of its keys', () => {
  expect(formatSelector({ matchLabels: { tier: 'db' }, ...only('app', 'In', 'b', 'a') })).toBe('app in (a,b),tier=db')
})
