import { UNTITLED, type ScenarioDocument } from '../../share/document.ts'
import { lessonFragment } from '../../share/fragment.ts'
import { usePlayground } from '../store/state.ts'
import { openAddress } from './address.ts'
import { leaveCurrent, saveNow } from './autosave.ts'
import { makeCurrent, useSaving } from './current.ts'
import { setEntry } from './history-entry.ts'
import { loadSaved, removeFromShelf, writeToShelf } from './shelf.ts'

export async function openLesson(id: string): Promise<void> {
  await saveNow()
  setEntry('push', { fragment: lessonFragment(id) })
  await openAddress()
}

export async function openSaved(id: string): Promise<void> {
  await saveNow()
  setEntry('push', { id })
  await openAddress()
}

/** Opens a document as a scenario of its own, beside the others. */
export async function openAsNew(document: ScenarioDocument): Promise<void> {
  await leaveCurrent()
  setEntry('push', {})
  makeCurrent({ document }, { isNew: true })
  await saveNow()
}

export function openBlank(): Promise<void> {
  return openAsNew({ title: UNTITLED, files: { 'nodes.yaml': '', 'workloads.yaml': '' }, steps: '', options: {} })
}

export function openCopy(): Promise<void> {
  const { document } = usePlayground.getState()
  return openAsNew({ ...document, title: `${document.title} (copy)` })
}

/** Gives the way to undo it. An open scenario stays on the page, and is saved again if it is edited. */
export async function deleteSaved(id: string): Promise<(() => Promise<void>) | null> {
  await saveNow()
  const saved = await loadSaved(id)
  await removeFromShelf(id)
  const wasOpen = useSaving.getState().slot?.id === id
  if (wasOpen) useSaving.setState({ slot: null })
  // There may be room now for what could not be saved.
  await saveNow()
  if (!saved.ok) return null
  const { slot, document } = saved.value
  return async () => {
    try {
      await writeToShelf(slot, document)
      if (wasOpen) useSaving.setState((state) => ({ slot: state.slot ?? slot }))
    } catch {
      await openAsNew(document)
    }
  }
}
