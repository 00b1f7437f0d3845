import { TAINT_KEYS } from '../../../kube/taints.ts'
import type { Node, Pod } from '../../../kube/types.ts'
import { code, named, say } from '../../phrase.ts'
import { kubectlOn } from '../kubectl.ts'
import { run, type Remedy } from '../remedy.ts'

export const markOutOfService = (node: Node): Remedy => ({
  title: say`taint ${named(node)} ${code('out-of-service')}`,
  cost: 3.5,
  action: run(kubectlOn('taint', node, `${TAINT_KEYS.outOfService}=nodeshutdown:NoExecute`)),
  caution: 'Only for a machine that is really off: otherwise a pod may run twice.',
})

export const forceDelete = (pod: Pod): Remedy => ({
  title: say`force-delete ${named(pod)}`,
  cost: 5,
  action: run(kubectlOn('delete', pod, '--force', '--grace-period=0')),
  caution: 'Nothing confirms that its containers have stopped, so it may run twice.',
})
