import { expect, test } from 'vitest'
import { NODES, onlyProblem } from '../testing/warn.ts'

const OLD = `apiVersion: apps/v1beta1
kind: Deployment
metadata: { name: web }
spec:
  template:
    metadata: { labels: { app: web } }
    spec: { containers: [{ name: main, image: app }] }
`

test('a file that a step applies is upgraded, selector included', () => {
  const { line, repaired, left } = onlyProblem(OLD, NODES, 'kubectl apply -f web.yaml')
  expect({ line, left }).toEqual({ line: 1, left: [] })
  expect(repaired).toMatch(/^apiVersion: apps\/v1\n[^]*selector:/)
})

test('at the start it is said once', () => {
  expect(onlyProblem(OLD)).toMatchObject({
    severity: 'warning',
    line: 1,
    message: expect.stringContaining('apps/v1beta1'),
  })
})
