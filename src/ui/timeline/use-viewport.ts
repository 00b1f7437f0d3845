import { type RefObject, useLayoutEffect, useState } from 'react'

/** How wide a scrolling element is inside its padding, and how far it is scrolled. */
export function useViewport(ref: RefObject<HTMLElement | null>): { width: number; left: number } {
  const [width, setWidth] = useState(0)
  const [left, setLeft] = useState(0)
  useLayoutEffect(() => {
    const element = ref.current
    if (!element) return undefined
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)))
    const onScroll = (): void => setLeft(element.scrollLeft)
    observer.observe(element)
    element.addEventListener('scroll', onScroll, { passive: true })
    return () => {
      observer.disconnect()
      element.removeEventListener('scroll', onScroll)
    }
  }, [ref])
  return { width, left }
}
