import { insertSteps, type ScriptEdit } from '../../commands/script-edits.ts'
import type { Moment } from '../../simulation/scenario.ts'
import type { Session } from '../session.ts'

/** The edit that adds one command, or several lines of them, at a moment. */
export const addStep = (
  { history }: Session,
  at: { moment: Moment; command: string },
): ScriptEdit | { problem: string } => insertSteps(history, at.moment, at.command)
