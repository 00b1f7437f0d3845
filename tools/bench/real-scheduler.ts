import { setTimeout as sleep } from 'node:timers/promises'
import type { Deployment, KubeObject, Node } from '../../src/kube/types.ts'
import type { ApiClient } from '../recorder/api-client.ts'
import { startControlPlane } from '../recorder/control-plane.ts'
import { until } from '../recorder/until.ts'
import { createNode, PODS_PATH, send } from './real-objects.ts'

const PATIENCE_SECONDS = 1800

/** Under a ReplicaSet, so that they get the default spreading as a Deployment's pods do. */
async function createPods(api: ApiClient, { metadata, spec }: Deployment): Promise<void> {
  const { name } = metadata
  const { uid } = (await send(api, 'POST', '/apis/apps/v1/namespaces/default/replicasets', { metadata, spec })).metadata
  const ownerReferences = [{ apiVersion: 'apps/v1', kind: 'ReplicaSet', name, uid, controller: true }]
  const create = (_: unknown, index: number): Promise<KubeObject> =>
    send(api, 'POST', PODS_PATH, {
      metadata: { ...spec.template.metadata, name: `${name}-${index}`, ownerReferences },
      spec: spec.template.spec,
    })
  await Promise.all(Array.from({ length: spec.replicas ?? 1 }, create))
}

/** The seconds that kube-scheduler itself reports for filtering and scoring. The API server and etcd are not in them. */
export async function realDecidingSeconds(objects: readonly (Node | Deployment)[], pods: number): Promise<number> {
  const plane = await startControlPlane({ controllers: false })
  try {
    plane.stopScheduler()
    for (const object of objects)
      await (object.kind === 'Node' ? createNode(plane.api, object) : createPods(plane.api, object))
    await plane.restartScheduler()

    let metrics = ''
    const metric = (name: string): number =>
      Number(new RegExp(`^scheduler_${name} (\\S+)`, 'm').exec(metrics)?.[1] ?? 0)
    const attempts = (result: string): number => metric(`schedule_attempts_total\\{.*result="${result}"\\}`)
    const allAreBound = async (): Promise<boolean> => {
      await sleep(500)
      metrics = await plane.schedulerMetrics()
      if (attempts('unschedulable')) throw new Error('The real scheduler found no room for a pod.')
      return attempts('scheduled') >= pods
    }
    await until(allAreBound, 'the pods to be bound', PATIENCE_SECONDS)
    return metric('scheduling_algorithm_duration_seconds_sum')
  } finally {
    plane.stop()
  }
}
