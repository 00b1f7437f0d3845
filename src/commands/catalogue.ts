import type { Command } from './call.ts'
import { annotate } from './kubectl/annotate.ts'
import { apply } from './kubectl/apply.ts'
import { cordon, uncordon } from './kubectl/cordon.ts'
import { create } from './kubectl/create.ts'
import { deleteCommand } from './kubectl/delete.ts'
import { label } from './kubectl/label.ts'
import { taint } from './kubectl/taint.ts'
import type { Filter } from './pipes/filter.ts'
import { grep } from './pipes/grep.ts'
import { head } from './pipes/head.ts'
import { jq } from './pipes/jq.ts'
import { SIM_COMMANDS } from './sim.ts'
import { sleep } from './sleep.ts'

export const COMMANDS: readonly Command[] = [
  taint,
  label,
  annotate,
  cordon,
  uncordon,
  apply,
  create,
  deleteCommand,
  sleep,
  ...SIM_COMMANDS,
]

export const FILTERS: Readonly<Record<string, Filter>> = { grep, head, jq }
