import { expect, test } from 'vitest'
import { ZONE_LABEL } from '../../kube/selectors.ts'
import { outputOf } from '../../simulation/output.ts'
import { node, play, pod, workload } from '../../simulation/testing/build.ts'

const wants = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '2Gi' } } }
const claim = (spec = {}) => ({
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  metadata: { name: 'data' },
  spec: { ...wants, ...spec },
})
const volume = (name: string, storage: string) => ({
  apiVersion: 'v1',
  kind: 'PersistentVolume',
  metadata: { name },
  spec: {
    accessModes: ['ReadWriteOnce'],
    capacity: { storage },
    storageClassName: 'manual',
    hostPath: { path: '/data' },
  },
})
const user = pod('app', { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] })

test('a claim is provisioned on first use, and pins its pod to that zone', () => {
  const nodes = [node('a1', { cpu: '8' }, { [ZONE_LABEL]: 'a' }), node('b1', {}, { [ZONE_LABEL]: 'b' })]
  const set = workload('StatefulSet', 'db', { volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: wants }] })
  const { pods, at } = play([...nodes, set], 'kubectl taint node a1 a:NoExecute', 'kubectl delete pvc data-db-0')
  expect([pods(0), pods(1)]).toEqual([['db-0 Running on a1'], ['db-0 Pending']])
  expect(at(1).scheduler.message(at(1).list('Pod')[0])).toContain("didn't match PersistentVolume's node affinity")
  expect(pods(2)).toEqual(['db-0 Running on b1'])
})

test('a claim takes the smallest volume that will do, and is kept while a pod mounts it', () => {
  const objects = [
    node('n1'),
    volume('tiny', '1Gi'),
    volume('large', '9Gi'),
    volume('fair', '3Gi'),
    claim({ storageClassName: 'manual' }),
    user,
  ]
  const { at } = play(objects, 'kubectl delete pvc data --wait=false', 'kubectl delete pod app')
  const phases = (step: number) =>
    at(step)
      .list('PersistentVolume')
      .map(({ status }) => status?.phase)
  expect([phases(1), phases(2)]).toEqual([
    ['Available', 'Available', 'Bound'],
    ['Available', 'Available', 'Released'],
  ])
})

test('a claim that names no class gets the default one', () => {
  const metadata = { name: 'local', annotations: { 'storageclass.kubernetes.io/is-default-class': 'true' } }
  const local = {
    apiVersion: 'storage.k8s.io/v1',
    kind: 'StorageClass',
    metadata,
    provisioner: 'kubernetes.io/no-provisioner',
  }
  expect(play([node('n1'), claim(), local, user]).pods()).toEqual(['app Pending'])
})

test("an ephemeral volume's claim comes and goes with its pod", () => {
  const { at } = play(
    [node('n1'), pod('app', { volumes: [{ name: 'data', ephemeral: { volumeClaimTemplate: { spec: wants } } }] })],
    'kubectl delete pod app',
  )
  expect(at(0).list('PersistentVolumeClaim')).toMatchObject([
    { metadata: { name: 'app-data' }, status: { phase: 'Bound' } },
  ])
  expect([...at(1).list('PersistentVolumeClaim'), ...at(1).list('PersistentVolume')]).toEqual([])
})

test.each(['storageclass', 'storageclass.beta'])(
  'a waiting claim gets a class that %s marks as default later',
  (domain) => {
    const metadata = { name: 'usual', annotations: { [`${domain}.kubernetes.io/is-default-class`]: 'true' } }
    const usual = { apiVersion: 'storage.k8s.io/v1', kind: 'StorageClass', metadata, provisioner: 'example.com/csi' }
    const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } }
    const { at, history } = play(
      [{ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' }, spec }],
      `kubectl apply -f - <<EOF\n${JSON.stringify(usual)}\nEOF`,
      'kubectl get storageclasses',
    )
    expect(at().get('PersistentVolumeClaim', 'default', 'data')?.spec.storageClassName).toBe('usual')
    expect(outputOf(history, 2).stdout).toContain('usual (default)')
  },
)
