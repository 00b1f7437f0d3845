import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { StaticBoard } from '../board/static-board.tsx'
import styles from './embed.module.css'
import { tellParent } from './host.ts'

/** Any smaller, and a chip could not be read. */
const MIN_SCALE = 0.75

/** Shrinks the board a little in a frame that is too short, and tells the parent what height would need none of that. */
export function BoardArea(): ReactNode {
  const area = useRef<HTMLDivElement>(null)
  const content = useRef<HTMLDivElement>(null)
  const [heights, setHeights] = useState({ room: 0, board: 0 })

  useLayoutEffect(() => {
    const [outer, inner] = [area.current, content.current]
    if (!outer || !inner) return undefined
    let reported = 0
    const observer = new ResizeObserver(() => {
      const [room, board] = [outer.getBoundingClientRect().height, inner.offsetHeight]
      setHeights({ room, board })
      const height = Math.ceil(document.body.getBoundingClientRect().height - room + board)
      if (height !== reported && board > 0) tellParent({ type: 'taintlab:height', height: (reported = height) })
    })
    for (const element of [outer, inner, document.body]) observer.observe(element)
    return () => observer.disconnect()
  }, [])

  const scale = Math.max(MIN_SCALE, Math.min(1, heights.room / (heights.board || 1)))
  return (
    <div ref={area} className={styles.area} style={{ flexBasis: heights.board * MIN_SCALE }}>
      <div ref={content} className={styles.board} style={scale < 1 ? { scale } : undefined}>
        <StaticBoard />
      </div>
    </div>
  )
}
