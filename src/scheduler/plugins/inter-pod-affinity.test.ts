import { expect, test } from 'vitest'
import { HOSTNAME_LABEL, ZONE_LABEL } from '../../kube/selectors.ts'
import { configuration, node, pod, TestCluster } from '../testing.ts'

const nodes = [node('a1', { zone: 'a' }), node('a2', { zone: 'a' }), node('b', { zone: 'b' }), node('zoneless')]
const term = (app, more) => ({ topologyKey: ZONE_LABEL, labelSelector: { matchLabels: { app } }, ...more })
const must = (...terms) => ({ requiredDuringSchedulingIgnoredDuringExecution: terms })
const rather = (weight, podAffinityTerm) => ({
  preferredDuringSchedulingIgnoredDuringExecution: [{ weight, podAffinityTerm }],
})
const db = (more) => pod('db', { nodeName: 'a1', labels: { app: 'db' }, ...more })
const cache = pod('cache', { nodeName: 'a1', labels: { app: 'cache' } })
const team = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'other', labels: { team: 'data' } } }
const elsewhere = db({ namespace: 'other' })
const probe = (affinity) => pod('probe', { labels: { app: 'web' }, affinity })

test.each([
  ['affinity allows the whole domain', [db()], { podAffinity: must(term('db')) }, 'a1 a2'],
  ['with no such pod it allows nothing', [], { podAffinity: must(term('db')) }, ''],
  ['the first of a group may go to any node with the label', [], { podAffinity: must(term('web')) }, 'a1 a2 b'],
  ['one pod must meet all the terms', [db(), cache], { podAffinity: must(term('db'), term('cache')) }, ''],
  ['anti-affinity blocks the whole domain', [db()], { podAntiAffinity: must(term('db')) }, 'b zoneless'],
  [
    'by hostname it blocks one node',
    [db()],
    { podAntiAffinity: must(term('db', { topologyKey: HOSTNAME_LABEL })) },
    'a2 b zoneless',
  ],
  [
    "another pod's anti-affinity blocks too",
    [db({ affinity: { podAntiAffinity: must(term('web')) } })],
    undefined,
    'b zoneless',
  ],
  ["a term looks in its pod's namespace", [team, elsewhere], { podAffinity: must(term('db')) }, ''],
  [
    'or in those that it names',
    [team, elsewhere],
    { podAffinity: must(term('db', { namespaces: ['other'] })) },
    'a1 a2',
  ],
  [
    'or selects',
    [team, elsewhere],
    { podAffinity: must(term('db', { namespaceSelector: { matchLabels: { team: 'data' } } })) },
    'a1 a2',
  ],
  [
    'a term with no selector selects no pod',
    [db()],
    { podAntiAffinity: must({ topologyKey: ZONE_LABEL }) },
    'a1 a2 b zoneless',
  ],
])('%s', (_, objects, affinity, feasible) => {
  expect(
    Object.keys(new TestCluster([...nodes, ...objects]).scheduler.scores(probe(affinity), 0))
      .toSorted()
      .join(' '),
  ).toBe(feasible)
})

test('a failure names the oldest pod that is in the way', () => {
  const cluster = new TestCluster([
    ...nodes,
    db({ nodeName: 'a2' }),
    { ...db(), metadata: { ...db().metadata, name: 'younger' } },
  ])
  const { failures } = cluster.scheduler.evaluate(probe({ podAntiAffinity: must(term('db')) })).nodes[0]
  expect(failures).toMatchObject([{ kind: 'pod-anti-affinity', other: { metadata: { name: 'db' } } }])
})

const wantsWeb = db({ affinity: { podAffinity: must(term('web')) } })
const withArgs = (args) => configuration({ pluginConfig: [{ name: 'InterPodAffinity', args }] })
const none = [undefined, undefined, undefined, undefined]

test.each([
  ['preferred affinity draws', [db()], { podAffinity: rather(10, term('db')) }, [200, 200, 0, 0]],
  ['preferred anti-affinity pushes', [db()], { podAntiAffinity: rather(10, term('db')) }, [0, 0, 200, 200]],
  ["another pod's required affinity draws", [wantsWeb], undefined, [200, 200, 0, 0]],
  ['unless its weight is 0', [wantsWeb, withArgs({ hardPodAffinityWeight: 0 })], undefined, none],
  ["or others' terms are ignored", [wantsWeb, withArgs({ ignorePreferredTermsOfExistingPods: true })], undefined, none],
])('%s', (_, objects, affinity, scores) => {
  expect(new TestCluster([...nodes, ...objects]).scores(probe(affinity), 'InterPodAffinity')).toEqual(scores)
})
