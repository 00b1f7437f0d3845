import { expect, test } from 'vitest'
import { node, pod, TestCluster } from '../testing.ts'

const listening = (port, more) => [{ name: 'main', ports: [{ containerPort: 80, ...port }], ...more }]

test.each([
  ['the same port clashes', { hostPort: 80 }, { hostPort: 80 }, 'host-port'],
  ['another port does not', { hostPort: 80 }, { hostPort: 81 }, ''],
  ['another protocol does not', { hostPort: 80 }, { hostPort: 80, protocol: 'UDP' }, ''],
  ['another address does not', { hostPort: 80, hostIP: '10.0.0.1' }, { hostPort: 80, hostIP: '10.0.0.2' }, ''],
  ['no address means every address', { hostPort: 80, hostIP: '10.0.0.1' }, { hostPort: 80 }, 'host-port'],
  ['a container port alone takes nothing', {}, {}, ''],
])('%s', (_, held, wanted, failures) => {
  const cluster = new TestCluster([node('a'), pod('there', { nodeName: 'a', containers: listening(held) })])
  expect(cluster.failures(pod('probe', { containers: listening(wanted) }))).toEqual([failures])
})

test.each([
  ["a sidecar's port is held", 'Always', 'host-port'],
  ["an init container's is not", undefined, ''],
])('%s', (_, restartPolicy, failures) => {
  const there = pod('there', { nodeName: 'a', initContainers: listening({ hostPort: 80 }, { restartPolicy }) })
  const probe = pod('probe', { containers: listening({ hostPort: 80 }) })
  expect(new TestCluster([node('a'), there]).failures(probe)).toEqual([failures])
})
