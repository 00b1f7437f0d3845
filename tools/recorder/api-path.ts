import { kindInfo } from '../../src/kube/kinds.ts'
import type { KubeObject } from '../../src/kube/types.ts'

export function collectionPath({ apiVersion, kind, metadata }: KubeObject): string {
  const info = kindInfo(kind)
  if (!info) throw new Error(`unknown kind ${kind}`)
  const scope = info.namespaced ? `/namespaces/${metadata.namespace ?? 'default'}` : ''
  return `/${info.group ? 'apis' : 'api'}/${apiVersion}${scope}/${info.plural}`
}

export const objectPath = (object: KubeObject): string => `${collectionPath(object)}/${object.metadata.name}`
