// Shared links and embeds rest on these results. If one of them changes, mend the code and not the expectation.
import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { runScenario } from '../index.ts'
import { ZONE_LABEL } from '../kube/selectors.ts'
import { node, pod, scenarioOf, workload } from './testing/build.ts'

const placement = (objects: object[], steps: string[] = [], seed?: number) =>
  runScenario({ ...scenarioOf(objects, steps), options: { seed } }).frames[steps.length].pods.map(
    ({ name, node }) => `${name} ${node}`,
  )

const twins = ['n1', 'n2', 'n3', 'n4'].map((name) => node(name))

test('generated names', () => {
  const workloads = [
    workload('Deployment', 'web', { replicas: 2 }),
    workload('ReplicaSet', 'set'),
    workload('DaemonSet', 'agent'),
    workload('Job', 'batch'),
    workload('Job', 'indexed', { completions: 1, completionMode: 'Indexed' }),
    pod('', {}, { generateName: 'bare-' }),
  ]
  expect(placement([node('n1'), ...workloads])).toMatchInlineSnapshot(`
    [
      "web-zbh4zld5f6-5s2cd n1",
      "web-zbh4zld5f6-dgvbl n1",
      "set-tqc8q n1",
      "agent-4h2pw n1",
      "batch-l6dcz n1",
      "indexed-0-s42cq n1",
      "bare-9wqmb n1",
    ]
  `)
  expect(placement([node('n1'), workloads[0]], ['kubectl rollout restart deployment web'])).toMatchInlineSnapshot(`
    [
      "web-q9rrz9twbf-vtj4w n1",
      "web-q9rrz9twbf-7p2g9 n1",
    ]
  `)
})

test('ties, by seed', () => {
  const objects = [...twins, pod('solo'), workload('Deployment', 'web', { replicas: 2 })]
  expect([undefined, 1, 2].map((seed) => placement(objects, [], seed).join(', '))).toMatchInlineSnapshot(`
    [
      "solo n4, web-zbh4zld5f6-5s2cd n3, web-zbh4zld5f6-dgvbl n1",
      "solo n4, web-zbh4zld5f6-5s2cd n2, web-zbh4zld5f6-dgvbl n1",
      "solo n1, web-zbh4zld5f6-5s2cd n2, web-zbh4zld5f6-dgvbl n4",
    ]
  `)
})

test('an edit to a template, or a node that is out of reach, renames nothing and re-rolls no tie', () => {
  const web = (template = {}) => workload('Deployment', 'web', { replicas: 3 }, template)
  const closed = node('n0', {}, {}, [{ key: 'a', effect: 'NoSchedule' }])
  expect(placement([closed, ...twins.toReversed(), web({ container: { image: 'other:2' } })])).toEqual(
    placement([...twins, web()]),
  )
})

test('300 nodes, where the order of the scan decides', () => {
  const nodes = Array.from({ length: 300 }, (_, index) =>
    node(
      `n${index}`,
      { cpu: `${4 + (index % 5) * 2}` },
      { [ZONE_LABEL]: 'aabc'[index % 4] },
      index % 11 ? [] : [{ key: 'a', effect: 'NoSchedule' }],
    ),
  )
  const workloads = Array.from({ length: 12 }, (_, index) =>
    workload('Deployment', `app-${index}`, { replicas: 50 }, { requests: { cpu: `${200 + index * 90}m` } }),
  )
  const lines = placement([...nodes, ...workloads], ['kubectl taint node n4 a:NoExecute'])
  expect([lines.length, lines[0], lines.at(-1), createHash('sha256').update(lines.join('\n')).digest('hex')])
    .toMatchInlineSnapshot(`
    [
      600,
      "app-0-kvbsqgsqgt-vtghd n203",
      "app-7-vgzhc2z6hv-8vgxk n133",
      "12dc3d98297150380619e08dedd9004a2e94987d22acaa2c3bdc3c0896982bd4",
    ]
  `)
})
