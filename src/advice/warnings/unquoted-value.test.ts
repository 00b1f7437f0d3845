import { expect, test } from 'vitest'
import { onlyProblem, podWith } from '../testing/warn.ts'

test.each([
  ['  tolerations: [{ key: team, value: true }]', 'value: "true"'],
  ['  nodeSelector:\n    ssd: yes # as on the node', 'ssd: "yes" # as on the node'],
  ['  nodeSelector: { version: 1.10 }', 'version: "1.10"'],
  [
    '  affinity: { nodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, preference: { matchExpressions: [{ key: a, operator: In, values: [b, true] }] } }] } }',
    '[b, "true"]',
  ],
])('%s is quoted as it was typed', (spec, quoted) => {
  expect(onlyProblem(podWith(spec))).toMatchObject({
    severity: 'error',
    message: expect.stringMatching(/Put it in quotes\.$/),
    repaired: expect.stringContaining(quoted),
    left: [],
  })
})

test('so is a taint’s value', () => {
  const text =
    'apiVersion: v1\nkind: Node\nmetadata: { name: a }\nspec:\n  taints:\n    - { key: gpu, value: true, effect: NoSchedule }\n'
  expect(onlyProblem(text)).toMatchObject({ line: 6, repaired: text.replace('true', '"true"'), left: [] })
})
