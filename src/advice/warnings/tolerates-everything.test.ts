import { expect, test } from 'vitest'
import { onlyProblem, podWith, problemsIn } from '../testing/warn.ts'

test('a pod that tolerates everything loses that toleration', () => {
  const text = podWith('  tolerations:\n    - operator: Exists\n  priorityClassName: system-node-critical')
  expect(onlyProblem(text)).toMatchObject({
    line: 7,
    code: 'tolerates-everything',
    repaired: podWith('  priorityClassName: system-node-critical'),
    left: [],
  })
})

test('a DaemonSet may', () => {
  const daemon = `apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  selector: { matchLabels: { app: agent } }
  template:
    metadata: { labels: { app: agent } }
    spec: { containers: [{ name: main, image: app }], tolerations: [{ operator: Exists }] }
`
  expect(problemsIn(daemon)).toEqual([])
  expect(onlyProblem(daemon.replace('DaemonSet', 'Deployment')).code).toBe('tolerates-everything')
})
