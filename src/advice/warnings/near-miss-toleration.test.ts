import { expect, test } from 'vitest'
import { NODES, onlyProblem, podWith, problemsIn } from '../testing/warn.ts'

const tolerating = (...tolerations) =>
  podWith(`  nodeSelector: { pool: gpu }\n  tolerations:\n${tolerations.map((one) => `    - { ${one} }`).join('\n')}`)
const MASTER = 'key: node-role.kubernetes.io/master, effect: NoSchedule'
const CONTROL_PLANE = NODES.replace('key: dedicated, value: gpu', 'key: node-role.kubernetes.io/control-plane')

test.each([
  ['key: dedicated, value: ml, effect: NoSchedule', 'by its value: ml is not gpu'],
  ['key: dedicated, value: GPU, effect: NoSchedule', 'by the case of its value'],
  ['key: Dedicated, value: gpu, effect: NoSchedule', 'by the case of its key'],
  ['key: dedicatd, value: gpu, effect: NoSchedule', 'by its key'],
  ['key: dedicated, value: gpu, effect: NoExecute', 'by its effect'],
  ['key: dedicated, effect: NoSchedule', 'with no operator: Exists'],
])('%s misses %s', (toleration, words) => {
  expect(onlyProblem(tolerating(toleration))).toMatchObject({
    severity: 'warning',
    line: 8,
    message: expect.stringContaining(words),
    left: [],
  })
})

test('master is corrected to control-plane', () => {
  const { message, repaired } = onlyProblem(tolerating(MASTER), CONTROL_PLANE)
  expect(message).toContain('Since 1.25')
  expect(repaired).toBe(tolerating(MASTER.replace('master', 'control-plane')))
})

test('master is kept while an old node still has that taint', () => {
  const old = `---\napiVersion: v1\nkind: Node\nmetadata: { name: old }\nspec: { taints: [{ ${MASTER} }] }\n`
  const { repaired, left } = onlyProblem(tolerating(MASTER), CONTROL_PLANE + old)
  expect(repaired).toMatch(/master[^]*control-plane/)
  expect(left).toEqual([])
})

test('a taint that a step adds counts', () => {
  const text = podWith('  tolerations: [{ key: upgrade, value: soon }]')
  expect(onlyProblem(text, NODES, 'kubectl taint node plain upgrade=now:NoExecute').message).toContain(
    'upgrade=now:NoExecute on plain',
  )
})

test('it is quiet on both control-plane keys, on another key, and on a toleration for another pool', () => {
  expect(problemsIn(tolerating(MASTER, MASTER.replace('master', 'control-plane')), CONTROL_PLANE)).toEqual([])
  expect(problemsIn(tolerating('key: team, value: gpu'))).toEqual([])
  const other =
    '---\napiVersion: v1\nkind: Node\nmetadata: { name: ml }\nspec: { taints: [{ key: dedicated, value: ml, effect: NoSchedule }] }\n'
  expect(problemsIn(tolerating('key: dedicated, value: ml'), NODES + other)).toEqual([])
})
