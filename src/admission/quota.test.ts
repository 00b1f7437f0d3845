import { expect, test } from 'vitest'
import { checkQuota, quotaUsed, usedAfter } from './quota.ts'
import { clusterWith } from './testing.ts'

const pod = (name, memory, namespace = 'default') => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name, namespace },
  spec: { containers: [{ name: 'main', image: 'app:1', resources: { requests: { memory } } }] },
})
const hard = { pods: '2', 'count/pods': '9', 'requests.memory': '4Gi' }
const quota = {
  apiVersion: 'v1',
  kind: 'ResourceQuota',
  metadata: { name: 'team', namespace: 'default' },
  spec: { hard },
}
const first = pod('first', '1Gi')
const cluster = clusterWith([quota, first, pod('elsewhere', '1Gi', 'kube-system')])
const used = quotaUsed(quota, cluster.objects)

test('counts only its own namespace', () => {
  expect(used).toEqual({ pods: '1', 'count/pods': '1', 'requests.memory': '1Gi' })
  expect(usedAfter(quota, used, undefined, pod('other', '1Gi', 'kube-system'))).toBe(used)
})

test('follows a pod that comes, finishes and goes', () => {
  const second = pod('second', '512Mi')
  const finished = { ...second, status: { phase: 'Succeeded' } }
  const withSecond = usedAfter(quota, used, undefined, second)
  const afterFinish = usedAfter(quota, withSecond, second, finished)
  expect(withSecond).toEqual({ pods: '2', 'count/pods': '2', 'requests.memory': '1536Mi' })
  expect(afterFinish).toEqual({ pods: '1', 'count/pods': '2', 'requests.memory': '1Gi' })
  expect(usedAfter(quota, afterFinish, finished)).toEqual(used)
})

test("trusts a quota's status, which knows of pods that were not pasted", () => {
  const full = { ...quota, status: { used: { ...used, pods: '2' } } }
  const second = pod('second', '1Mi')
  expect(checkQuota(second, cluster)).toBeNull()
  expect(checkQuota(second, { ...cluster, objects: { list: () => [full] } }).message).toContain(
    'used: pods=2, limited: pods=2',
  )
})
