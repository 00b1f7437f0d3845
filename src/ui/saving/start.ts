import { FIRST_LESSON } from '../../lessons/first.ts'
import { AT_THE_START } from '../../share/document.ts'
import { useLayout } from '../store/layout.ts'
import { followEdits, makeCurrent, useSaving } from './current.ts'
import { startHangGuard } from './hang-guard.ts'
import { savedIds } from './storage.ts'

async function followAddress(): Promise<void> {
  useSaving.setState({ isNavigating: true })
  await (await import('./address.ts')).openAddress()
}

/** Opens what the address asks for. The codec and the saved format load only when there is something to read. */
export async function startPlayground(): Promise<void> {
  followEdits()
  startHangGuard()
  addEventListener('popstate', () => void followAddress())
  if (location.hash === '' && savedIds().length === 0) makeCurrent({ document: FIRST_LESSON, view: AT_THE_START })
  else await followAddress()

  const startTheRest = (): void => {
    const { latest, kept } = useSaving.getState()
    if (!useLayout.getState().boardShown && latest === kept) return
    for (const unsubscribe of subscriptions) unsubscribe()
    void import('./autosave.ts').then(({ startAutosave }) => startAutosave())
    void import('../offline/register.ts').then(({ keepSiteOffline }) => keepSiteOffline())
  }
  const subscriptions = [useLayout.subscribe(startTheRest), useSaving.subscribe(startTheRest)]
  startTheRest()
}
