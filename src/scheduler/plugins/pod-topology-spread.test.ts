import { expect, test } from 'vitest'
import { ZONE_LABEL } from '../../kube/selectors.ts'
import { configuration, node, pod, TestCluster } from '../testing.ts'

const labels = { app: 'web' }
const web = (nodeName, more) => pod(`on-${nodeName}`, { nodeName, labels, ...more })
const spread = (more) => ({
  maxSkew: 1,
  topologyKey: ZONE_LABEL,
  whenUnsatisfiable: 'DoNotSchedule',
  labelSelector: { matchLabels: labels },
  ...more,
})
const probe = (constraint, more) => pod('probe', { labels, topologySpreadConstraints: [spread(constraint)], ...more })
const [a, b] = [node('a', { zone: 'a', labels: { disk: 'ssd' } }), node('b', { zone: 'b' })]
const tainted = node('b', { zone: 'b', taints: [{ key: 'x', effect: 'NoSchedule' }] })
const leaving = { ...web('a'), metadata: { ...web('a').metadata, deletionTimestamp: '2026-01-01T00:00:00Z' } }
const ssd = { nodeSelector: { disk: 'ssd' } }

test.each([
  ['the fuller zone is blocked', [a, b, web('a')], probe(), 'spread-skew'],
  ['a larger maxSkew allows it', [a, b, web('a')], probe({ maxSkew: 2 }), ''],
  ['a node without the label is blocked', [node('a'), b], probe(), 'spread-label'],
  ['a pod that does not match its own selector adds nothing', [a, b, web('a')], probe({}, { labels: {} }), ''],
  ['pods of other namespaces do not count', [a, b, web('a', { namespace: 'other' })], probe(), ''],
  ['terminating pods do not count', [a, b, leaving], probe(), ''],
  ['an empty selector counts no pods', [a, b, web('a')], probe({ labelSelector: {} }), ''],
  ['a tainted node still makes a domain', [a, tainted, web('a')], probe(), 'spread-skew'],
  ['unless taints are honoured', [a, tainted, web('a')], probe({ nodeTaintsPolicy: 'Honor' }), ''],
  ['a node that the pod does not select makes none', [a, b, web('a')], probe({}, ssd), ''],
  ['unless affinity is ignored', [a, b, web('a')], probe({ nodeAffinityPolicy: 'Ignore' }, ssd), 'spread-skew'],
  ['with too few domains the minimum is zero', [a, b, web('a'), web('b')], probe({ minDomains: 3 }), 'spread-skew'],
  [
    'matchLabelKeys leaves out other revisions',
    [a, b, web('a')],
    probe({ matchLabelKeys: ['v'] }, { labels: { ...labels, v: '2' } }),
    '',
  ],
])('%s', (_, objects, subject, failure) => {
  expect(new TestCluster(objects).failures(subject)[0]).toBe(failure)
})

test('a skew is a record', () => {
  expect(new TestCluster([a, b, web('a')]).scheduler.evaluate(probe()).nodes[0].failures).toMatchObject([
    { domain: 'a', count: 1, minimum: 0, skew: 2, index: 0 },
  ])
})

const service = {
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { name: 'web', namespace: 'default' },
  spec: { selector: labels },
}
const listing = (defaultConstraints) =>
  configuration({ pluginConfig: [{ name: 'PodTopologySpread', args: { defaultingType: 'List', defaultConstraints } }] })
const plain = pod('probe', { labels })
const none = [undefined, undefined, undefined]

test.each([
  [
    'ScheduleAnyway ranks, and a node without the label comes last',
    [],
    probe({ whenUnsatisfiable: 'ScheduleAnyway' }),
    [0, 200, 0],
  ],
  ['a bare pod has no default', [], plain, none],
  ["a Service's pod has the system's, which forgive a missing label", [service], plain, [44, 110, 200]],
  ['an empty list turns the defaults off', [service, listing([])], plain, none],
  ['a list replaces them', [service, listing([spread({ whenUnsatisfiable: 'ScheduleAnyway' })])], plain, [0, 200, 0]],
])('%s', (_, more, subject, scores) => {
  expect(new TestCluster([a, b, node('c'), web('a'), ...more]).scores(subject, 'PodTopologySpread')).toEqual(scores)
})
