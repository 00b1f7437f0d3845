// Fills a real control plane in which no controller runs.
import type { KubeObject, Node } from '../../src/kube/types.ts'
import type { ApiClient, Status } from '../recorder/api-client.ts'

export const PODS_PATH = '/api/v1/namespaces/default/pods'

export async function send(api: ApiClient, method: string, path: string, object: object): Promise<KubeObject> {
  const { ok, body } = await api.call<KubeObject & Status>(method, path, object)
  if (!ok) throw new Error(body.message)
  return body
}

export async function createNode(api: ApiClient, node: Node): Promise<void> {
  await send(api, 'POST', '/api/v1/nodes', node)
  // Admission taints a new node as not ready, and no controller runs to undo that.
  await send(api, 'PATCH', `/api/v1/nodes/${node.metadata.name}`, { spec: node.spec })
}
