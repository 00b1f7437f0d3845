/** Only some browsers have it. */
type WithKeyboardLock = Navigator & { keyboard?: { lock(keys: string[]): Promise<void> } }

/** The whole page and not one element, so that menus and notices still show. */
export async function enterFullScreen(): Promise<void> {
  try {
    await document.documentElement.requestFullscreen()
    // Escape can then close the prompt or a menu without also leaving full screen.
    await (navigator as WithKeyboardLock).keyboard?.lock(['Escape'])
  } catch {
    // A phone or a frame may refuse. The talk fills the window instead.
  }
}

export function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen()
}

export function toggleFullScreen(): void {
  if (document.fullscreenElement) leaveFullScreen()
  else void enterFullScreen()
}
