import { createContext, use } from 'react'
import type { BoardView } from '../../../worker/queries/board/view.ts'
import { useBoard } from './board-store.ts'

/** A view to draw in place of the playhead's. */
export const GivenView = createContext<BoardView | null>(null)

export function useView<T>(select: (view: BoardView) => T): T | undefined {
  const given = use(GivenView)
  return useBoard((state) => {
    const view = given ?? state.view
    return view ? select(view) : undefined
  })
}
