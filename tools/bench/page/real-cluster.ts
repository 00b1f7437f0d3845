import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { isKind } from '../../../src/kube/kinds.ts'
import { conditionOf } from '../../../src/kube/pods.ts'
import type { KubeObject, Pod } from '../../../src/kube/types.ts'
import { type ControlPlane, missingPrograms, startControlPlane } from '../../recorder/control-plane.ts'
import { until } from '../../recorder/until.ts'
import { workload } from '../workload.ts'
import type { Size } from './bench-page.ts'

const WARM_UP_ROUNDS = 4
const ROUNDS = 20
const PODS = '/api/v1/namespaces/default/pods'

/** No controllers run, so the pods are made here. */
async function fill({ api }: ControlPlane, { nodes, pods }: Size): Promise<void> {
  const send = async (method: string, path: string, object: object): Promise<void> => {
    const { ok, body } = await api.call(method, path, object)
    if (!ok) throw new Error(body.message)
  }
  for (const object of workload(nodes, pods) as KubeObject[]) {
    const { name } = object.metadata
    if (isKind(object, 'Node')) {
      await send('POST', '/api/v1/nodes', object)
      // Drops the not-ready taint that admission gave it.
      await send('PATCH', `/api/v1/nodes/${name}`, { spec: object.spec })
    } else if (isKind(object, 'Deployment')) {
      const { replicas = 1, template } = object.spec
      for (let index = 0; index < replicas; index++) {
        await send('POST', PODS, { metadata: { ...template.metadata, name: `${name}-${index}` }, spec: template.spec })
      }
    }
  }
  const areDecided = async (): Promise<boolean> =>
    (await api.call<{ items: Pod[] }>('GET', PODS)).body.items.every((pod) => conditionOf(pod, 'PodScheduled'))
  await until(areDecided, 'a verdict on every pod')
}

/** What one try of a selector costs with kubectl, in milliseconds for each round. Null without Kubernetes's programs. */
export async function timeRealCluster(size: Size): Promise<number[] | null> {
  if (missingPrograms().length > 0) return null
  const plane = await startControlPlane({ controllers: false })
  const flags = [`--kubeconfig=${plane.kubeconfig}`, `--cache-dir=${plane.dir}/cache`]
  const kubectl = async (...words: string[]): Promise<string> =>
    (await promisify(execFile)('kubectl', [...flags, ...words])).stdout
  try {
    await fill(plane, size)
    const samples: number[] = []
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      const overrides = { spec: { nodeSelector: { pool: round % 2 ? 'general' : 'generalx' } } }
      const started = performance.now()
      // By force, which spares the real cluster the wait for a kubelet.
      await kubectl('delete', 'pod', 'probe', '--force', '--ignore-not-found')
      await kubectl('run', 'probe', '--image=example.com/app:1.0', `--overrides=${JSON.stringify(overrides)}`)
      await until(async () => (await kubectl('describe', 'pod', 'probe')).includes('PodScheduled'), 'a verdict')
      samples.push(performance.now() - started)
    }
    return samples.slice(WARM_UP_ROUNDS)
  } finally {
    plane.stop()
  }
}
