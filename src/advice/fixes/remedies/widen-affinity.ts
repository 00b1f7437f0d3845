import { targetNodeOf } from '../../../cluster/controllers/daemon-set/daemon-pods.ts'
import { PREFERRED, REQUIRED } from '../../../kube/node-selectors.ts'
import { controllerOf } from '../../../kube/pods.ts'
import { nearestTerm, requirementText, type UnmetRequirement } from '../../diagnosis/node-terms.ts'
import { code, listed, say, type Phrase } from '../../phrase.ts'
import { append, remove, type ValueEdit } from '../object-edits.ts'
import { changeSpec, type Obstacle, type Remedy } from '../remedy.ts'

const AFFINITY = ['affinity', 'nodeAffinity']

function widening({ requirement, path, actual, onName }: UnmetRequirement): { title: Phrase; edit: ValueEdit } {
  const at = [...AFFINITY, REQUIRED, ...path]
  return requirement.operator === 'In' && actual !== undefined && !onName
    ? { title: say`allow ${code(`${requirement.key}=${actual}`)} too`, edit: append([...at, 'values'], actual) }
    : { title: say`stop requiring ${code(requirementText(requirement))}`, edit: remove(at) }
}

/** Lets the required node affinity take the node in, or makes it a preference. */
export function widenAffinity(obstacle: Obstacle): Remedy[] {
  const { failure, node } = obstacle
  if (failure.kind !== 'node-affinity' || failure.addedByProfile) return []
  // Its controller wrote that affinity, to pin it to one node.
  if (controllerOf(obstacle.pod)?.kind === 'DaemonSet' && targetNodeOf(obstacle.pod)) return []
  const terms = failure.required.nodeSelectorTerms
  const preferring = {
    title: say`make the node affinity a preference`,
    cost: 4,
    action: changeSpec(obstacle, () => [
      remove([...AFFINITY, REQUIRED]),
      ...terms.map((preference) => append([...AFFINITY, PREFERRED], { weight: 100, preference })),
    ]),
  }
  const gap = nearestTerm(failure.required, node)
  const widenings = gap?.unmet.map(widening) ?? []
  // A term that loses all its requirements is gone, and the node still meets none of the others.
  if (!gap || widenings.filter(({ edit }) => edit.op === 'remove').length === gap.size) return [preferring]
  const action = changeSpec(obstacle, () => widenings.map(({ edit }) => edit))
  return [{ title: listed(widenings.map(({ title }) => title)), cost: 2 + widenings.length, action }, preferring]
}
