import { create } from 'zustand'
import { useLayout } from '../store/layout.ts'
import { notify } from '../store/notices.ts'

/** Whether the whole site is in this browser's cache. */
export const useOffline = create<{ isReady: boolean }>(() => ({ isReady: false }))

function announceUpdate(): void {
  if (useLayout.getState().presenting) return
  notify({
    id: 'update',
    message: 'A newer Taintlab has been fetched. It starts once you have closed every Taintlab tab.',
  })
}

/** Nothing here reloads the page: an update waits until no tab uses the old release. */
export async function keepSiteOffline(): Promise<void> {
  if (!import.meta.env.PROD) return
  try {
    const registration = await navigator.serviceWorker.register('./sw.js')
    if (registration.waiting) announceUpdate()
    registration.addEventListener('updatefound', () => {
      const { installing } = registration
      installing?.addEventListener(
        'statechange',
        () => installing.state === 'installed' && registration.active && announceUpdate(),
      )
    })
    await navigator.serviceWorker.ready
    useOffline.setState({ isReady: true })
  } catch {
    // Plain HTTP and blocked storage allow no service worker. The page works all the same, while online.
  }
}
