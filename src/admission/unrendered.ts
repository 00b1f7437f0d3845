import { isWorkload } from '../kube/kinds.ts'
import type { KubeObject } from '../kube/types.ts'
import type { Rejection } from './rejection.ts'

/** A Kustomize base or patch is a workload with neither a selector nor labels for one to match. Say so, once. */
export function withRenderingHint(object: KubeObject, rejection: Rejection): Rejection {
  if (!isWorkload(object) || object.kind === 'Job' || object.kind === 'CronJob') return rejection
  if (object.spec.selector || object.spec.template.metadata?.labels) return rejection
  const message =
    'spec.selector: Required value. With no selector and no pod labels, this looks like an unrendered Kustomize base or patch: use the output of `kubectl kustomize`.'
  return { ...rejection, causes: [{ path: ['spec', 'selector'], code: 'unrendered', message }] }
}
