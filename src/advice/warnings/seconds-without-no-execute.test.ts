import { expect, test } from 'vitest'
import { onlyProblem, podWith, problemsIn } from '../testing/warn.ts'

const tolerating = (fields) => podWith(`  tolerations:\n    - key: team\n${fields}`)

test.each(['      effect: NoSchedule\n', ''])('the API server’s error gets a repair, with %j', (effect) => {
  const problem = onlyProblem(tolerating(`${effect}      tolerationSeconds: 60\n`))
  expect(problem).toMatchObject({ severity: 'error', repaired: tolerating(effect), left: [] })
})

test('NoExecute may have seconds', () => {
  expect(problemsIn(tolerating('      effect: NoExecute\n      tolerationSeconds: 60'))).toEqual([])
})
