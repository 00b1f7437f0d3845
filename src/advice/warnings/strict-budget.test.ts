import { expect, test } from 'vitest'
import { onlyProblem, problemsIn } from '../testing/warn.ts'

const budgeted = (rule, replicas = 2) => `apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: web }
spec:
  selector: { matchLabels: { app: web } }
  ${rule}
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  replicas: ${replicas}
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec: { containers: [{ name: main, image: app }] }
`

test.each(['maxUnavailable: 0', 'maxUnavailable: 0%', 'minAvailable: 100%', 'minAvailable: 2', 'minAvailable: 51%'])(
  '%s spares none of two pods',
  (rule) => {
    expect(onlyProblem(budgeted(rule))).toMatchObject({
      line: 6,
      code: 'strict-budget',
      repaired: budgeted('maxUnavailable: 1'),
      left: [],
    })
  },
)

test.each([
  ['minAvailable: 1', 2],
  ['minAvailable: 50%', 2],
  ['maxUnavailable: 10%', 1],
  ['minAvailable: 1', 0],
])('%s is sound with %i', (rule, replicas) => {
  expect(problemsIn(budgeted(rule, replicas))).toEqual([])
})
