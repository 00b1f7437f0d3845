import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { conditionOf } from '../../../src/kube/pods.ts'
import type { Pod } from '../../../src/kube/types.ts'
import { type ControlPlane, missingPrograms, startControlPlane } from '../../recorder/control-plane.ts'
import { until } from '../../recorder/until.ts'
import { createNode, PODS_PATH, send } from '../real-objects.ts'
import { workload } from '../workload.ts'
import type { Size } from './bench-page.ts'

const WARM_UP_ROUNDS = 4
const ROUNDS = 20

/** No controllers run, so the pods are made here. */
async function fill({ api }: ControlPlane, { nodes, pods }: Size): Promise<void> {
  for (const object of workload(nodes, pods)) {
    if (object.kind === 'Node') await createNode(api, object)
    else {
      const { replicas = 1, template } = object.spec
      for (let index = 0; index < replicas; index++) {
        const metadata = { ...template.metadata, name: `${object.metadata.name}-${index}` }
        await send(api, 'POST', PODS_PATH, { metadata, spec: template.spec })
      }
    }
  }
  const areDecided = async (): Promise<boolean> =>
    (await api.call<{ items: Pod[] }>('GET', PODS_PATH)).body.items.every((pod) => conditionOf(pod, 'PodScheduled'))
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
