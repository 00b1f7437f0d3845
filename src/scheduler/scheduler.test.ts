import { describe, expect, test } from 'vitest'
import { enoughNodes } from './scan.ts'
import { configuration, node, pod, TestCluster } from './testing.ts'

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const tainted = { taints: [{ key: 'x', effect: 'NoSchedule' }] }

describe('the message', () => {
  test('counts first failures only, and sorts the counts as text', () => {
    const nodes = [
      ...times(10, (n) => node(`t${n}`, tainted)),
      ...times(2, (n) => node(`c${n}`, { ...tainted, unschedulable: true })),
    ]
    expect(new TestCluster(nodes).scheduler.message(pod('probe'))).toBe(
      '0/12 nodes are available: 10 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/12 nodes are available: 12 Preemption is not helpful for scheduling.',
    )
  })

  test('is always current', () => {
    const cluster = new TestCluster([])
    const message = () => cluster.scheduler.message(pod('probe'))
    expect(message()).toBe('no nodes available to schedule pods')
    cluster.put(node('a', tainted))
    expect(message()).toContain('1 node(s) had untolerated taint(s)')
    cluster.put(node('a'))
    expect(message()).toBeUndefined()
  })
})

describe('ties', () => {
  const nodes = times(5, (n) => node(`node-${n}`))
  const choice = (objects, name, seed) => new TestCluster(objects, seed).scheduler.decide(pod(name), 0)

  // Shared links rely on these. A change here changes what they show.
  test('fall as they always have, by seed and by pod', () => {
    expect(times(6, (seed) => choice(nodes, 'web', seed).node).join(' ')).toMatchInlineSnapshot(
      `"node-0 node-0 node-1 node-0 node-0 node-1"`,
    )
    expect(times(6, (n) => choice(nodes, `web-${n}`, 0).node).join(' ')).toMatchInlineSnapshot(
      `"node-2 node-3 node-2 node-0 node-3 node-1"`,
    )
  })

  test('are counted, and are not rolled again by the order of the nodes or by one that loses', () => {
    const { node: winner, tiedWith } = choice(nodes, 'web')
    expect(tiedWith).toBe(4)
    expect(choice([node('new', tainted), ...nodes.toReversed()], 'web').node).toBe(winner)
  })
})

describe('above 100 nodes', () => {
  test.each([
    [99, 0, 99],
    [200, 0, 100],
    [1000, 0, 420],
    [5000, 0, 500],
    [10_000, 0, 500],
    [1000, 100, 1000],
    [1000, 1, 100],
  ])('of %i nodes at %i percent, %i are enough', (count, percentage, enough) => {
    expect(enoughNodes(count, percentage)).toBe(enough)
  })

  const zoned = times(300, (n) => node(`n${n}`, { zone: 'abc'[Math.floor(n / 100)], ...(n % 10 === 9 && tainted) }))
  const scanned = (cluster) => Object.keys(cluster.scheduler.scores(pod('probe'), cluster.scanStart))

  test('the scan goes round the zones, and starts where the last one stopped', () => {
    const cluster = new TestCluster(zoned)
    expect(scanned(cluster)).toHaveLength(144)
    expect(scanned(cluster).slice(0, 4)).toEqual(['n0', 'n100', 'n200', 'n1'])
    expect(scanned(cluster).at(-1)).toBe('n252')
    cluster.place(pod('first'))
    expect(scanned(cluster)[0]).toBe('n53')
  })

  test('a profile can have every node scored', () => {
    expect(scanned(new TestCluster([...zoned, configuration({ percentageOfNodesToScore: 100 })]))).toHaveLength(270)
  })

  test('300 nodes are filled as they always have been', () => {
    const cluster = new TestCluster(zoned)
    expect(
      times(12, (n) => cluster.place(pod(`web-${n}`, { requests: { cpu: '1' } }))).join(' '),
    ).toMatchInlineSnapshot(`"n220 n202 n17 n182 n133 n181 n61 n222 n46 n23 n135 n287"`)
  })
})
