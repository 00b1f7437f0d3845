import type { ChangingCommand } from '../call.ts'
import { refusal } from '../failure.ts'
import { MANIFEST_FLAGS, writeManifests } from './apply.ts'

export const create: ChangingCommand = {
  name: 'kubectl create',
  usage: '-f FILE',
  flags: MANIFEST_FLAGS,
  run(call) {
    const [what] = call.flags.args
    if (what === undefined || call.flags.has('filename')) return writeManifests(call, 'create')
    throw refusal(`kubectl create ${what} is not supported. It takes -f FILE, deployment, job or namespace.`)
  },
}
