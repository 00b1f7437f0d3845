import { insertSteps } from '../../commands/script/script-edits.ts'
import { groupBy } from '../../kube/records.ts'
import type { History } from '../../simulation/history.ts'
import type { Moment } from '../../simulation/scenario.ts'
import type { Edit, When } from '../fix.ts'
import { capitalized, joined, listed, type Phrase, plain } from '../phrase.ts'
import { asCommands } from './as-commands.ts'
import { editFromStart } from './from-start.ts'
import type { Pursuit } from './goals/pursuit.ts'
import type { Plan } from './remedy.ts'

/** A plan in words and text, as yet untried. */
export interface Draft {
  edit: Edit
  caution?: string
}

/** Remedies of one sort share a clause, so that eight taints do not make eight. */
function titleOf(plan: Plan): Phrase {
  const sorts = groupBy(plan, ({ title, shared }) => plain(shared?.title([]) ?? title))
  const clauses = [...sorts.values()].flatMap((remedies) => {
    const items = remedies.flatMap(({ shared }) => shared?.item ?? [])
    const clause = items.length > 1 && remedies[0]?.shared?.title(listed(items))
    return clause ? [clause] : remedies.map(({ title }) => title)
  })
  return capitalized(clauses.length < plan.length ? joined(clauses, ', and ') : listed(clauses, Infinity))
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
    title: titleOf(plan),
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
