import type { Diagnostic } from '../../manifests/diagnostic.ts'
import { applySplices } from '../../manifests/splice.ts'
import { historyOf } from '../../simulation/testing/build.ts'
import { diagnosticsOf } from '../diagnostics.ts'

export const NODES = `apiVersion: v1
kind: Node
metadata: { name: plain }
---
apiVersion: v1
kind: Node
metadata: { name: gpu, labels: { pool: gpu } }
spec: { taints: [{ key: dedicated, value: gpu, effect: NoSchedule }] }
`

/** `spec` is indented already. It begins on line 6. */
export const podWith = (spec: string): string => `apiVersion: v1
kind: Pod
metadata: { name: web }
spec:
  containers: [{ name: main, image: app }]
${spec}
`

export const problemsIn = (text: string, nodes = NODES, steps = ''): Diagnostic[] =>
  diagnosticsOf(historyOf({ files: { 'nodes.yaml': nodes, 'web.yaml': text }, steps })).filter(
    ({ severity }) => severity !== 'info',
  )

/** The only problem of a text, what its repair makes of that text, and the problems that are left then. */
export function onlyProblem(
  text: string,
  nodes = NODES,
  steps = '',
): Diagnostic & { repaired: string; left: string[] } {
  const [problem, ...others] = problemsIn(text, nodes, steps).filter(({ file }) => file === 'web.yaml')
  if (!problem || others.length) throw new Error(`Not one problem: ${JSON.stringify([problem, ...others], null, 1)}`)
  const repaired = applySplices(text, problem.repair?.splices ?? [])
  return { ...problem, repaired, left: problemsIn(repaired, nodes, steps).map(({ message }) => message) }
}
