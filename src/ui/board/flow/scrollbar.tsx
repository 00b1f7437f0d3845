import { useReactFlow, useViewport } from '@xyflow/react'
import type { PointerEvent, ReactNode } from 'react'
import styles from '../board.module.css'

const MIN_THUMB_PX = 32

/** Shows that there are more cards, and drags through thousands. Keys get there by focus and by search. */
export function Scrollbar({ room, content }: { room: number; content: number }): ReactNode {
  const flow = useReactFlow()
  const { x, y, zoom } = useViewport()
  const hidden = content * zoom - room
  if (hidden < 16) return null
  const thumb = Math.max(MIN_THUMB_PX, (room * room) / (content * zoom))
  const within = (share: number): number => Math.max(0, Math.min(1, share))
  const follow = ({ currentTarget, pointerId, clientY }: PointerEvent): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return
    const share = (clientY - currentTarget.getBoundingClientRect().top - thumb / 2) / (room - thumb)
    void flow.setViewport({ x, y: -within(share) * hidden, zoom })
  }
  const grab = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId)
    if (event.target === event.currentTarget) follow(event)
  }
  return (
    <div className={styles.scrollbar} aria-hidden onPointerDown={grab} onPointerMove={follow}>
      <div style={{ height: thumb, translate: `0 ${within(-y / hidden) * (room - thumb)}px` }} />
    </div>
  )
}
