import { insertSteps } from '../../commands/script/script-edits.ts'
import type { History } from '../../simulation/history.ts'
import type { Moment } from '../../simulation/scenario.ts'
import type { Edit, When } from '../fix.ts'
import { capitalized, listed } from '../phrase.ts'
import { asCommands } from './as-commands.ts'
import { editFromStart } from './from-start.ts'
import type { Pursuit } from './goals/pursuit.ts'
import type { Plan } from './remedy.ts'

/** A plan in words and text, as yet untried. */
export interface Draft {
  edit: Edit
  caution?: string
}

/** The ways in which a plan can be applied, the preferred one first. */
export function draftsOf(
  history: History,
  moment: Moment,
  plan: Plan,
  preferred: When,
  { followUp, moves }: Pick<Pursuit, 'followUp' | 'moves'> = {},
): Draft[] {
  const state = history.at(moment)
  const text = editFromStart(history, state, plan)
  const commands = asCommands(history, state, plan, moves)
  const steps =
    commands &&
    (followUp && !commands.steps.startsWith('kubectl drain') ? `${commands.steps}\n${followUp}` : commands.steps)
  const insertion = steps ? insertSteps(history, moment, steps) : undefined
  const forms = {
    title: capitalized(
      listed(
        plan.map(({ title }) => title),
        Infinity,
      ),
    ),
    diff: text?.diff ?? null,
    manifest: text?.manifest ?? null,
    command: commands?.shipped ?? null,
  }
  const drafts: Draft[] = [
    ...(text ? [{ edit: { ...forms, when: 'start' as const, changes: text.changes } }] : []),
    ...(insertion && 'changes' in insertion
      ? [{ edit: { ...forms, when: 'now' as const, ...insertion, steps }, caution: commands?.caution }]
      : []),
  ]
  return preferred === 'now' ? drafts.toReversed() : drafts
}
