import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { StaticBoard } from '../board/static-board.tsx'
import styles from './present.module.css'

const MIN_SCALE = 0.6
const SCALE_STEP = 0.05
/** The board is never laid out narrower than this, so that two cards stand side by side. */
const MIN_WIDTH_PX = 560
/** A board that fits is enlarged only by this much or more, or it would twitch at every step. */
const WORTHWHILE_GAIN = 1.2

/** Lays the board out at each scale in turn, since its height depends on how its cards wrap. */
function fit(room: HTMLElement, board: HTMLElement, current: number): number {
  const fitsAt = (scale: number): boolean => {
    board.style.width = `${room.clientWidth / scale}px`
    return board.offsetHeight * scale <= room.clientHeight
  }
  let best = Math.max(1, room.clientWidth / MIN_WIDTH_PX)
  const keepsCurrent = current > 0 && current <= best && fitsAt(current)
  while (best > MIN_SCALE && !fitsAt(best)) best -= SCALE_STEP
  const scale = keepsCurrent && best < current * WORTHWHILE_GAIN ? current : best
  room.dataset.overflows = String(!fitsAt(scale))
  board.style.transform = `scale(${scale})`
  return scale
}

/** The board, as large as its room allows. */
export function FittedBoard(): ReactNode {
  const room = useRef<HTMLDivElement>(null)
  const board = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const [outer, inner] = [room.current, board.current]
    if (!outer || !inner) return undefined
    let scale = 0
    let frame = 0
    // In the next frame: resizing what is observed, from the observer, is an error.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame)
      frame = requestAnimationFrame(() => (scale = fit(outer, inner, scale)))
    })
    scale = fit(outer, inner, scale)
    for (const element of [outer, inner]) observer.observe(element)
    return () => {
      observer.disconnect()
      cancelAnimationFrame(frame)
    }
  }, [])
  return (
    <div ref={room} className={styles.room}>
      <div ref={board} className={styles.fitted}>
        <StaticBoard gestures />
      </div>
    </div>
  )
}
