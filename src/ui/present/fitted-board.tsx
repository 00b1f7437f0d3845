import type { ReactNode } from 'react'
import { StaticBoard } from '../board/static-board.tsx'
import { largestScale, layOut, useFit } from '../stage/fit.ts'
import styles from './present.module.css'

const MIN_SCALE = 0.6
/** At the largest scale, the screen holds this much of the board. Most steps fit at that scale, so the cards stay put between them. */
const MIN_WIDTH_PX = 710
/** A board that fits is enlarged only by this much or more, or it would twitch at every step. */
const WORTHWHILE_GAIN = 1.12

function fit(room: HTMLElement, board: HTMLElement): void {
  const fits = (scale: number): boolean => layOut(room, board, scale) <= room.clientHeight
  const current = Number(board.dataset.scale)
  const best = largestScale(Math.max(1, innerWidth / MIN_WIDTH_PX), MIN_SCALE, fits) ?? MIN_SCALE
  const scale = current < best && best < current * WORTHWHILE_GAIN && fits(current) ? current : best
  room.dataset.overflows = String(!fits(scale))
  board.dataset.scale = String(scale)
}

/** The board, as large as its room allows. */
export function FittedBoard(): ReactNode {
  const [room, board] = useFit(fit)
  return (
    <div ref={room} className={styles.room}>
      <div ref={board} className={styles.fitted}>
        <StaticBoard gestures />
      </div>
    </div>
  )
}
