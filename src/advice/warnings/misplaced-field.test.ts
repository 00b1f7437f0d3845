import { expect, test } from 'vitest'
import { onlyProblem } from '../testing/warn.ts'

const deployment = ({ top = '', spec = '', template = '', container = '' }) => `apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
${top}spec:
  selector: { matchLabels: { app: web } }
${spec}  template:
    metadata: { labels: { app: web } }
${template}    spec:
      containers: # the only one
        - name: main
          image: app
${container}`

const tolerations = (indent) =>
  ['tolerations:', '  - key: team', '    operator: Exists'].map((line) => `${' '.repeat(indent)}${line}\n`).join('')

test.each([
  [{ top: tolerations(0) }, 4],
  [{ spec: tolerations(2) }, 6],
  [{ template: tolerations(4) }, 8],
  [{ container: tolerations(10) }, 12],
])('tolerations are moved to the pod spec from %j', (place, line) => {
  const problem = onlyProblem(deployment(place))
  expect(problem).toMatchObject({
    severity: 'error',
    line,
    left: [],
    message: expect.stringContaining('belongs in spec.template.spec'),
  })
  expect(problem.repaired).toContain(tolerations(6))
  expect(problem.repaired.replace(tolerations(6), '')).toBe(deployment({}))
})
