import { type ReactNode, type RefObject, useLayoutEffect, useRef } from 'react'
import { classes } from '../parts/classes.ts'
import styles from './prompt.module.css'

interface AboveProps {
  anchor: RefObject<HTMLElement | null>
  /** Which of the anchor's edges it lines up with. */
  side: 'left' | 'right'
  className?: string
  children: ReactNode
}

const GAP_PX = 4
const MARGIN_PX = 10

/** Hangs over the page, just above an element. It is fixed, since the pane would cut it off. */
export function Above({ anchor, side, className, children }: AboveProps): ReactNode {
  const popup = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const place = (): void => {
      const [element, box] = [popup.current, anchor.current?.getBoundingClientRect()]
      if (!element || !box) return
      const inset = Math.max(MARGIN_PX, side === 'left' ? box.left : innerWidth - box.right)
      element.style[side] = `${inset}px`
      element.style.bottom = `${innerHeight - box.top + GAP_PX}px`
      element.style.maxWidth = `${innerWidth - inset - MARGIN_PX}px`
    }
    const observer = new ResizeObserver(place)
    for (const element of [anchor.current, document.documentElement]) if (element) observer.observe(element)
    place()
    return () => observer.disconnect()
  }, [anchor, side])
  return (
    <div ref={popup} className={classes(styles.above, className)}>
      {children}
    </div>
  )
}
