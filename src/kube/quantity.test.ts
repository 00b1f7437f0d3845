import { expect, test } from 'vitest'
import { amountOf, canonicalQuantity, formatAmount, parseQuantity, readableAmount } from './quantity.ts'

test.each([
  ['cpu', '0.5', 500],
  ['cpu', '3920m', 3920],
  ['cpu', '100u', 1],
  ['memory', '1.2G', 1_200_000_000],
  ['memory', '1e9', 1_000_000_000],
  ['memory', '1.5Gi', 1_610_612_736],
  ['memory', '100m', 1],
])('%s of %s is %d, rounded up', (resource, text, amount) => expect(amountOf(resource, text)).toBe(amount))

test.each(['', '1GB', '1gi', '1K', '1 Gi', 'lots', '1e999999999'])('"%s" is no quantity', (text) =>
  expect(parseQuantity(text)).toBeNull(),
)

test.each([
  ['0.5', '500m'],
  ['1000m', '1'],
  ['1024Mi', '1Gi'],
  ['1.5Gi', '1536Mi'],
  ['1.2G', '1200M'],
  ['0.1Gi', '107374182400m'],
  ['1e9', '1e9'],
  ['2000', '2k'],
])('%s is stored as %s', (text, stored) => expect(canonicalQuantity(text)).toBe(stored))

test('amounts are written exactly for machines and rounded for people', () => {
  expect([formatAmount('cpu', 3050), formatAmount('memory', 4200 * 2 ** 20)]).toEqual(['3050m', '4200Mi'])
  expect([readableAmount('cpu', 3050), readableAmount('memory', 4200 * 2 ** 20)]).toEqual(['3.05', '4.1Gi'])
})
