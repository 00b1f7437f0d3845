import { expect, test } from 'vitest'
import { configuration, node, pod, TestCluster } from '../testing.ts'

const nodes = [node('a', { labels: { disk: 'ssd', generation: '3' } }), node('b', { labels: { generation: '10' } })]
const is = (key, operator, ...values) => ({ key, operator, values })
const labelled = (...matchExpressions) => ({ matchExpressions })
const named = (...names) => ({ matchFields: names.map((name) => is('metadata.name', 'In', name)) })
const required = (...nodeSelectorTerms) => ({ requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } })
const needing = (...terms) => ({ affinity: { nodeAffinity: required(...terms) } })

test.each([
  ['a nodeSelector needs the label', { nodeSelector: { disk: 'ssd' } }, ['', 'node-selector']],
  ['NotIn is met by a node without the label', needing(labelled(is('disk', 'NotIn', 'ssd'))), ['node-affinity', '']],
  ['Gt compares numbers', needing(labelled(is('generation', 'Gt', '4'))), ['node-affinity', '']],
  ['any one term is enough', needing(labelled(is('disk', 'Exists')), named('b')), ['', '']],
  [
    'all of a term must hold',
    needing(labelled(is('disk', 'Exists'), is('generation', 'Lt', '3'))),
    ['node-affinity', 'node-affinity'],
  ],
  ['an empty term matches nothing', needing({}), ['node-affinity', 'node-affinity']],
  [
    'the selector and the affinity both apply',
    { nodeSelector: { disk: 'ssd' }, ...needing(named('b')) },
    ['node-affinity', 'node-selector'],
  ],
  [
    'a label called constructor is no different',
    { nodeSelector: { constructor: 'x' } },
    ['node-selector', 'node-selector'],
  ],
])('%s', (_, spec, failures) => {
  expect(new TestCluster(nodes).failures(pod('probe', spec))).toEqual(failures)
})

test('preferred terms add up, and the best node gets the full score', () => {
  const preferredDuringSchedulingIgnoredDuringExecution = [
    { weight: 30, preference: labelled(is('disk', 'Exists')) },
    { weight: 10, preference: labelled(is('generation', 'Exists')) },
  ]
  const probe = pod('probe', { affinity: { nodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution } } })
  expect(new TestCluster(nodes).scores(probe, 'NodeAffinity')).toEqual([200, 50])
})

test.each([
  [
    'nodes that the terms do not name are not looked at',
    [],
    needing(named('gone')),
    "2 node(s) didn't satisfy plugin(s) [NodeAffinity].",
  ],
  ['a term that names two nodes at once blocks the pod', [], needing(named('a', 'b')), 'pod affinity terms conflict.'],
  [
    "a profile's added affinity has words of its own",
    [
      configuration({
        pluginConfig: [{ name: 'NodeAffinity', args: { addedAffinity: required(labelled(is('x', 'Exists'))) } }],
      }),
    ],
    {},
    "2 node(s) didn't match scheduler-enforced node affinity.",
  ],
])('%s', (_, more, spec, words) => {
  expect(new TestCluster([...nodes, ...more]).scheduler.message(pod('probe', spec))).toContain(`available: ${words}`)
})
