import { isKind } from '../../kube/kinds.ts'
import { own } from '../../kube/records.ts'
import { type ChangingCommand, FILE_FLAGS } from '../call.ts'
import { Failure } from '../failure.ts'
import { withField } from '../merge.ts'
import { pluralOf, typeOf } from '../resource-types.ts'
import { rolloutTargets, rollsOut } from './rollout.ts'

const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt'

/** Steps take no time, so two restarts may share a second. On a real cluster they would not, and both would count. */
function stampAfter(now: string, last = ''): string {
  if (last.slice(0, 19) !== now.slice(0, 19)) return now
  const thousandths = Number(/\.(\d+)Z$/.exec(last)?.[1] ?? 0) + 1
  return now.replace('Z', `.${String(thousandths).padStart(3, '0')}Z`)
}

export const rolloutRestart: ChangingCommand = {
  name: 'kubectl rollout restart',
  usage: 'TYPE/NAME',
  flags: { ...FILE_FLAGS, 'selector,l': 'text', 'output,o': 'text' },
  run(call) {
    call.forEach(rolloutTargets(call), (object) => {
      const subject = `${pluralOf(typeOf(object))} "${object.metadata.name}"`
      if (!rollsOut(object)) throw new Failure(`${subject} restarting is not supported`)
      if (isKind(object, 'Deployment') && object.spec.paused) {
        throw new Failure(`${subject} can't restart paused deployment (run rollout resume first)`)
      }
      const stamp = stampAfter(call.state.timestamp, own(object.spec.template.metadata?.annotations, RESTARTED_AT))
      const restarted = withField(object, ['spec', 'template', 'metadata', 'annotations', RESTARTED_AT], stamp)
      call.report(call.update(restarted, 'failed to patch: '), 'restarted')
    })
  },
}
