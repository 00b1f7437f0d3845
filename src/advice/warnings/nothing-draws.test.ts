import { expect, test } from 'vitest'
import { NODES, onlyProblem, podWith, problemsIn } from '../testing/warn.ts'

const TOLERATION = '  tolerations: [{ key: dedicated, value: gpu }]'

test.each(['', '\n  nodeSelector: { kubernetes.io/os: linux }'])(
  'a toleration alone is given the pool’s label%s',
  (selector) => {
    const { line, message, repair, left } = onlyProblem(podWith(TOLERATION + selector))
    expect({ line, title: repair?.title, left }).toEqual({ line: 6, title: 'Select pool=gpu', left: [] })
    expect(message).toContain('may as well run on plain')
  },
)

test('with no label to select there is no repair', () => {
  expect(onlyProblem(podWith(TOLERATION), NODES.replace(', labels: { pool: gpu }', '')).repair).toBeUndefined()
})

test.each([
  ['a selector', podWith(`${TOLERATION}\n  nodeSelector: { pool: gpu }`), NODES],
  [
    'a device',
    podWith(TOLERATION).replace('image: app', 'image: app, resources: { limits: { nvidia.com/gpu: 1 } }'),
    NODES,
  ],
  [
    'spot nodes, which a pod may well merely accept',
    podWith(TOLERATION.replace('gpu', 'spot')),
    NODES.replace('value: gpu', 'value: spot'),
  ],
  ['a cluster with nowhere else to go', podWith(TOLERATION), NODES.slice(NODES.indexOf('---'))],
])('it is quiet about %s', (_, text, nodes) => {
  expect(problemsIn(text, nodes)).toEqual([])
})
