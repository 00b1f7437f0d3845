import { create } from 'zustand'
import type { Edit } from '../../advice/fix.ts'
import { edit } from '../store/edits.ts'
import { usePlayground } from '../store/state.ts'

/** The last fix and the revision that it made, so that it can still be copied once its card has gone. */
export const useApplied = create<{ fix?: Edit; revision?: number }>(() => ({}))

export function applyFix(fix: Edit, baseRevision: number): boolean {
  const isApplied = edit({
    label: 'the fix',
    origin: 'fix',
    changes: fix.changes,
    baseRevision,
    playhead: fix.playhead,
  })
  if (isApplied) useApplied.setState({ fix, revision: usePlayground.getState().revision })
  return isApplied
}
