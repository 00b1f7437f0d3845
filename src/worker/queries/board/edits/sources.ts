import type { ClusterState } from '../../../../cluster/state.ts'
import { filesAppliedBy } from '../../../../commands/step-files.ts'
import { own } from '../../../../kube/records.ts'
import type { KubeObject } from '../../../../kube/types.ts'
import { appendObject, editObject, type FieldEdit } from '../../../../manifests/edit.ts'
import type { Manifest } from '../../../../manifests/read.ts'
import type { TextChange } from '../../../../manifests/splice.ts'
import type { History } from '../../../../simulation/history.ts'
import type { Plan } from './gesture.ts'

export const textOf = ({ scenario }: History, file: string): string => own(scenario.files, file) ?? ''

/** The manifest that the start read for an object, if it is one that can be edited. */
export function manifestOf(history: History, state: ClusterState, object: KubeObject): Manifest | undefined {
  const place = state.originOf(object)
  if (!place || place.imported) return undefined
  return history.manifests.findLast(
    ({ origin, object: written }) =>
      origin.file === place.file &&
      origin.start === place.start &&
      written.kind === object.kind &&
      written.metadata.name === object.metadata.name &&
      origin.path.join() === place.path.join(),
  )
}

/** Whether the board shows a last good version, whose place in the text is no longer known. */
export const isStale = ({ stale }: History, { kind, metadata: { namespace, name } }: KubeObject): boolean =>
  stale.some((other) => other.kind === kind && other.metadata.name === name && other.metadata.namespace === namespace)

export function editManifest(history: History, { origin }: Manifest, edits: FieldEdit[]): Plan {
  const splices = editObject(textOf(history, origin.file), origin, edits)
  if (!splices)
    return { problem: `The manifest in ${origin.file} could not be edited safely. Change it in the editor.` }
  return { changes: [{ file: origin.file, splices }] }
}

/** Adds a manifest to the last file that holds its like, or else to `NAME.yaml`, which the start must apply. */
export function addManifest(
  history: History,
  object: object,
  isLike: (other: KubeObject) => boolean,
  name: string,
): TextChange[] {
  const { manifests, scenario, steps } = history
  const unfit = filesAppliedBy(
    steps.flatMap(({ step }) => step ?? []),
    Object.keys(scenario.files),
  )
  for (const { origin } of manifests) if (origin.imported) unfit.add(origin.file)
  let file =
    manifests.findLast((other) => isLike(other.object) && !unfit.has(other.origin.file))?.origin.file ?? `${name}.yaml`
  for (let number = 2; unfit.has(file); number++) file = `${name}-${number}.yaml`
  return [{ file, splices: appendObject(textOf(history, file), object) }]
}
