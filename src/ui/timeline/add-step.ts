import { edit } from '../store/edits.ts'
import { ask } from '../store/engine.ts'
import { notify } from '../store/notices.ts'
import { usePlayground } from '../store/state.ts'
import { momentOf } from '../store/view.ts'

let queue: Promise<unknown> = Promise.resolve()

/** Each edit of the script waits for the one before, whose text it must build on. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work)
  queue = result.catch(() => {})
  return result
}

export async function addStepNow(command: string, label: string): Promise<boolean> {
  const answer = await ask('timeline', 'addStep', { moment: momentOf(usePlayground.getState()), command })
  const planned = answer?.value ?? { problem: 'The scenario changed meanwhile, or is paused. Try again.' }
  if (!('problem' in planned)) return edit({ ...planned, label, origin: 'step', baseRevision: answer?.revision })
  notify({ tone: 'warning', message: `No step was added. ${planned.problem}` })
  return false
}

/** Adds commands at the playhead, as one undo step, and moves the playhead past them. `label` completes "Undo …". */
export const addStep = (command: string, label = 'add a step'): Promise<boolean> =>
  inTurn(() => addStepNow(command, label))
