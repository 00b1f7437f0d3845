import { create } from 'zustand'
import type { Printed } from '../../worker/queries/timeline/scene.ts'
import { ask } from '../store/engine.ts'
import { notify } from '../store/notices.ts'
import { usePlayground } from '../store/state.ts'
import { momentOf } from '../store/view.ts'
import { addStep, carryOut, inTurn, UNANSWERED } from './add-step.ts'
import { pause } from './player.ts'

/** The answer to a command that did not become a step. */
export interface Reply extends Printed {
  /** All of the command, to pin. */
  text: string
}

const MAX_HISTORY = 200

export const useConsole = create<{ reply: Reply | null; history: string[] }>(() => ({ reply: null, history: [] }))

export const dismissReply = (): void => useConsole.setState({ reply: null })

// A reply is about one moment of one scenario.
usePlayground.subscribe((state, before) => {
  const hasMoved = state.playhead !== before.playhead || state.revision !== before.revision
  if (hasMoved && useConsole.getState().reply) dismissReply()
})

export function pin({ text }: Reply): void {
  void addStep(text, 'pin a command')
}

/** Runs what was typed. Gives the text that belongs back in the prompt, if it could not be run yet. */
export function submit(text: string): Promise<string | undefined> {
  pause()
  return inTurn(async () => {
    if (text.trim() === 'clear') return void dismissReply()
    const answer = await ask('timeline', 'runCommand', { moment: momentOf(usePlayground.getState()), text })
    if (!answer) notify({ tone: 'warning', message: UNANSWERED })
    if (!answer || answer.value.isOpen) return answer ? `${text}\n` : text
    const { command, printed, edit } = answer.value
    const history = [...useConsole.getState().history.filter((old) => old !== command), command].slice(-MAX_HISTORY)
    useConsole.setState({ history, reply: edit ? null : { ...printed, text: command } })
    return edit && !carryOut({ ...answer, value: edit }, { label: 'run a command' }) ? text : undefined
  })
}
