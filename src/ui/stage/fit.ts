import { type RefObject, useLayoutEffect, useRef } from 'react'

const SCALE_STEP = 0.04

/** Lays the board out at a scale, as wide as its room, and gives the height that it then takes. */
export function layOut(room: HTMLElement, board: HTMLElement, scale: number): number {
  board.style.width = `${room.clientWidth / scale}px`
  board.style.transform = scale === 1 ? '' : `scale(${scale})`
  return board.offsetHeight * scale
}

/** Tries each in turn, since a board's height depends on how its cards wrap. Null if none fits. */
export function largestScale(from: number, to: number, fits: (scale: number) => boolean): number | null {
  for (let scale = from; scale >= to; scale -= SCALE_STEP) if (fits(scale)) return scale
  return null
}

type Box = RefObject<HTMLDivElement | null>

/** Calls `fit` whenever the page, the room or the board in it changes size. */
export function useFit(fit: (room: HTMLElement, board: HTMLElement) => void): [room: Box, board: Box] {
  const room = useRef<HTMLDivElement>(null)
  const board = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const [outer, inner] = [room.current, board.current]
    if (!outer || !inner) return undefined
    let frame = 0
    // In the next frame: resizing what is observed, from the observer, is an error.
    const refit = (): void => {
      cancelAnimationFrame(frame)
      frame = requestAnimationFrame(() => fit(outer, inner))
    }
    const observer = new ResizeObserver(refit)
    fit(outer, inner)
    for (const element of [outer, inner, document.body]) observer.observe(element)
    addEventListener('resize', refit)
    return () => {
      observer.disconnect()
      removeEventListener('resize', refit)
      cancelAnimationFrame(frame)
    }
  }, [fit])
  return [room, board]
}
