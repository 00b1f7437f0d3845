import { expect, test } from 'vitest'
import { onlyProblem, podWith } from '../testing/warn.ts'

test.each([
  ['effect: NoScheduale', 'effect: NoSchedule'],
  ['effect: NO_SCHEDULE', 'effect: NoSchedule'],
  ['effect: PREFER_NO_SCHEDULE', 'effect: PreferNoSchedule'],
  ['effect: noexecute', 'effect: NoExecute'],
  ['operator: exists', 'operator: Exists'],
  ['operator: Equals', 'operator: Equal'],
])('%s becomes %s', (written, meant) => {
  const text = (field) => podWith(`  tolerations:\n    - key: team\n      ${field}`)
  expect(onlyProblem(text(written))).toMatchObject({ severity: 'error', line: 8, repaired: text(meant), left: [] })
})

test('a taint’s effect is corrected too', () => {
  const text = 'apiVersion: v1\nkind: Node\nmetadata: { name: a }\nspec: { taints: [{ key: a, effect: NO_EXECUTE }] }\n'
  expect(onlyProblem(text)).toMatchObject({
    message: expect.stringContaining('Terraform'),
    repaired: text.replace('NO_EXECUTE', 'NoExecute'),
  })
})
