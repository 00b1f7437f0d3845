// What the `kubectl rollout` commands share.
import { isKind } from '../../kube/kinds.ts'
import type { DaemonSet, Deployment, KubeObject, StatefulSet } from '../../kube/types.ts'
import type { Call } from '../call.ts'
import { Failure } from '../failure.ts'
import { objectsOf, wantedBy } from '../targets.ts'

export const rollsOut = (object: KubeObject): object is Deployment | StatefulSet | DaemonSet =>
  isKind(object, 'Deployment') || isKind(object, 'StatefulSet') || isKind(object, 'DaemonSet')

export function rolloutTargets(call: Call): KubeObject[] {
  const { flags } = call
  if (!flags.args.length && !flags.has('filename')) throw new Failure('required resource not specified')
  const objects = objectsOf(call, wantedBy(call, flags.args, true))
  if (!objects.length && !call.failures.length) call.warn(`No resources found in ${call.namespace} namespace.`)
  return objects
}
