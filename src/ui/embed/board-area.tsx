import type { ReactNode } from 'react'
import { useBoard } from '../board/state/board-store.ts'
import { StaticBoard } from '../board/static-board.tsx'
import { largestScale, layOut, useFit } from '../stage/fit.ts'
import styles from './embed.module.css'
import { tellParent } from './host.ts'

/** Any smaller, and a chip could not be read. At this scale, two cards stand side by side on a phone. */
const MIN_SCALE = 0.7

let reportedHeight = 0

/** In one frame the board shrinks but never grows back, or its cards would change places from step to step. */
function ceilingOf({ dataset }: HTMLElement): number {
  const frame = `${innerWidth} ${innerHeight}`
  const ceiling = dataset.frame === frame ? Number(dataset.scale) : 1
  dataset.frame = frame
  return ceiling
}

function fit(room: HTMLElement, board: HTMLElement): void {
  const rest = document.body.getBoundingClientRect().height - room.getBoundingClientRect().height
  const height = Math.ceil(rest + layOut(room, board, 1))
  const fitsIn = (limit: number) => (tried: number) => rest + layOut(room, board, tried) <= limit
  // A frame that is far too short scrolls in any case, and keeps the board at its full size.
  const scale =
    largestScale(ceilingOf(board), MIN_SCALE, fitsIn(innerHeight)) ??
    (fitsIn(innerHeight * 1.3)(MIN_SCALE) ? MIN_SCALE : 1)
  board.dataset.scale = String(scale)
  room.style.minHeight = `${layOut(room, board, scale)}px`
  if (height === reportedHeight || !useBoard.getState().view) return
  reportedHeight = height
  tellParent({ type: 'taintlab:height', height })
}

/** Shrinks the board a little in a frame that is too short, and tells the parent what height would need none of that. */
export function BoardArea(): ReactNode {
  const [room, board] = useFit(fit)
  return (
    <div ref={room} className={styles.area}>
      <div ref={board} className={styles.board}>
        <StaticBoard />
      </div>
    </div>
  )
}
