import { expect, test } from 'vitest'
import { onlyProblem, podWith, problemsIn } from '../testing/warn.ts'

const asking = (resources) => podWith('').replace('image: app', `image: app, resources: { ${resources} }`)

test('100m of memory becomes 100Mi', () => {
  const { message, repaired, left } = onlyProblem(asking('requests: { cpu: 100m, memory: 100m }'))
  expect(message).toContain('0.1 bytes')
  expect({ repaired, left }).toEqual({ repaired: asking('requests: { cpu: 100m, memory: 100Mi }'), left: [] })
})

test('a request and its limit are mended together', () => {
  const problems = problemsIn(asking('requests: { memory: 100m }, limits: { memory: 200m }'))
  expect(problems.map(({ repair }) => repair?.splices.length)).toEqual([2, 2])
})

test('the API server’s own way of writing 1.2Gi is no slip', () => {
  expect(problemsIn(asking('requests: { memory: 1288490188800m }'))).toEqual([])
})
