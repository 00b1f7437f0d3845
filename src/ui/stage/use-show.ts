import { useEffect, useRef } from 'react'
import type { Selection } from '../../share/document.ts'
import { useBoard } from '../board/state/board-store.ts'
import { usePlayground } from '../store/state.ts'
import { select } from '../store/view.ts'

/** Selects what `@show` names. A link's own selection wins, until the step changes. */
export function useShow(step: number | undefined, show: Selection | null): void {
  const opened = usePlayground((state) => state.opened)
  const last = useRef<{ opened: number; step: number; show: Selection | null }>(null)
  useEffect(() => {
    if (step === undefined) return
    const before = last.current?.opened === opened ? last.current : null
    last.current = { opened, step, show }
    const isDue = before ? before.step !== step && (show ?? before.show) : !usePlayground.getState().selection
    if (!isDue) return
    useBoard.setState({ spotlit: show })
    select(show)
  }, [opened, step, show])
}
