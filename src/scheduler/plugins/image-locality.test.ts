import { expect, test } from 'vitest'
import { node, pod, TestCluster } from '../testing.ts'

const having = (name, mebibytes) => ({ images: [{ names: [name], sizeBytes: mebibytes * 2 ** 20 }] })

test.each([
  ['a large image on every node scores fully', 'app:1', [having('app:1', 1000), having('app:1', 1000)], [100, 100]],
  ['one on half the nodes counts half', 'app:1', [having('app:1', 1000), {}], [48, 0]],
  ['a small one counts for nothing', 'app:1', [having('app:1', 40), {}], [0, 0]],
  ['no tag means latest', 'host:5000/app', [having('host:5000/app:latest', 4000), {}], [100, 0]],
  ['another tag is another image', 'app:2', [having('app:1', 1000), {}], [0, 0]],
])('%s', (_, image, [a, b], scores) => {
  const probe = pod('probe', { containers: [{ name: 'main', image }] })
  expect(new TestCluster([node('a', a), node('b', b)]).scores(probe, 'ImageLocality')).toEqual(scores)
})
