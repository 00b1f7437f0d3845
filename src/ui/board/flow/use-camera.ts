import { useReactFlow, type Viewport } from '@xyflow/react'
import { type FocusEvent, useEffect, useEffectEvent, useRef } from 'react'
import type { BoardView } from '../../../worker/queries/board/view.ts'
import { prefersReducedMotion } from '../../parts/media.ts'
import { usePlayground } from '../../store/state.ts'
import type { Arrangement, Placed } from '../layout/arrange.ts'
import { type Level, LEVELS, useBoard } from '../state/board-store.ts'

export const ZOOM = { min: 0.55, max: 1.6 }
/** A zoom that ends beyond these goes on to the next level of detail. */
const TURNS = { out: 0.66, in: 1.25 }
/** The palette floats over this much of the canvas's foot. */
export const PALETTE_ROOM = 64

interface Camera {
  onMoveEnd(event: unknown, viewport: Viewport): void
  onFocus(event: FocusEvent<HTMLElement>): void
}

const poolsOf = ({ outline }: BoardView) => outline.groups.flatMap(({ pools }) => pools)

/** Moves the viewport: to what is selected, searched for or focused, and from one level of detail to the next. */
export function useCamera(
  view: BoardView,
  { places, height: foot }: Arrangement,
  level: Level,
  height: number,
): Camera {
  const flow = useReactFlow()
  const wanted = useBoard((state) => state.wanted)
  const opened = useBoard(({ shown }) => shown.opened)
  const look = useBoard(({ filters }) => JSON.stringify([filters, view.outline.groupBy]))
  const selection = usePlayground((state) => state.selection)
  const isKept = useBoard(({ shown }) => selection?.kind !== 'pod' || shown.keep === selection.id)
  const last = useRef({ level, places, wanted })

  function placeOf(node: string | undefined): Placed | undefined {
    const id = level === 'pools' ? poolsOf(view).find(({ nodes }) => nodes.includes(node ?? ''))?.id : node
    return places.find((place) => place.id === id && !place.isHeading)
  }

  const jumpTo = (place: Placed | undefined): void =>
    void flow.setViewport({ x: 0, y: Math.min(0, 30 - (place?.y ?? 0)), zoom: 1 })

  const reveal = useEffectEvent((): void => {
    const place = placeOf(
      selection?.kind === 'node' ? selection.id : selection?.kind === 'pod' ? view.keptOn : undefined,
    )
    const { x, y, zoom } = flow.getViewport()
    if (!place) return
    const top = place.y * zoom + y
    // Whatever was clicked is in view already, and must not slip from under the pointer.
    if (top + place.height * zoom > 40 && top < height - PALETTE_ROOM) return
    const duration = prefersReducedMotion() || Math.abs(top) > 3 * height ? 0 : 300
    void flow.setViewport({ x, y: Math.min(0, 30 - place.y * zoom), zoom }, { duration, interpolate: 'linear' })
  })

  /** After a change of level, what was at the top is there still. */
  const keepPlace = useEffectEvent((): void => {
    const before = last.current
    if (wanted && wanted !== before.wanted) return jumpTo(placeOf(wanted.node))
    if (before.level === level) return
    const { y, zoom } = flow.getViewport()
    const id = before.places.find((place) => !place.isHeading && (place.y + place.height / 2) * zoom + y > 0)?.id
    const node = before.level === 'pools' ? poolsOf(view).find((pool) => pool.id === id)?.nodes[0] : id
    jumpTo(level === 'pools' ? undefined : placeOf(node))
  })
  const goHome = useEffectEvent(() => jumpTo(undefined))

  useEffect(() => {
    const panBy = (pixels: number): void => {
      const { x, y, zoom } = flow.getViewport()
      const lowest = Math.min(0, y, height - PALETTE_ROOM - foot * zoom)
      void flow.setViewport({ x, y: Math.max(lowest, Math.min(0, y - pixels)), zoom })
    }
    useBoard.setState({ panBy })
    return () => useBoard.setState({ panBy: null })
  }, [flow, foot, height])
  useEffect(() => goHome(), [opened, look])
  useEffect(() => (isKept ? reveal() : undefined), [selection, isKept])
  useEffect(() => {
    keepPlace()
    last.current = { level, places, wanted }
  }, [level, places, wanted])

  return {
    onMoveEnd(_, { zoom }) {
      const next = LEVELS[LEVELS.indexOf(level) + Number(zoom < TURNS.out) - Number(zoom > TURNS.in)]
      if (next && next !== level) useBoard.setState({ level: next })
    },
    onFocus({ target, currentTarget }) {
      if (!target.matches('.react-flow__node :focus-visible')) return
      // The browser may have scrolled to it, which xyflow undoes a moment later.
      currentTarget.querySelector('.react-flow')?.scrollTo(0, 0)
      const [inner, outer] = [target.getBoundingClientRect(), currentTarget.getBoundingClientRect()]
      const dx = Math.max(0, outer.left + 16 - inner.left) || Math.min(0, outer.right - 16 - inner.right)
      const dy = Math.max(0, outer.top + 8 - inner.top) || Math.min(0, outer.bottom - 2 * PALETTE_ROOM - inner.bottom)
      const { x, y, zoom } = flow.getViewport()
      if (dx || dy) void flow.setViewport({ x: x + dx, y: y + dy, zoom })
    },
  }
}
