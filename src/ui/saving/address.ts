import { FIRST_LESSON } from '../../lessons/first.ts'
import { AT_THE_START, DEFAULT_VIEW, UNTITLED, type ViewState } from '../../share/document.ts'
import { parseJson } from '../../share/outcome.ts'
import { restore } from '../../share/restore.ts'
import { usePlayground } from '../store/state.ts'
import { makeCurrent, useSaving, type OpenProblem } from './current.ts'
import { entryScenarioId, setEntry, viewKey } from './history-entry.ts'
import { LINK_PROBLEM_TITLES, resolveLink } from './resolve-link.ts'
import { readKey } from './storage.ts'

const isAnythingOpen = (): boolean => usePlayground.getState().opened > 0

/** Opens the address's link or lesson; else this history entry's scenario, the latest saved one, or the first lesson. */
export async function openAddress(): Promise<void> {
  const { hash } = location
  const linked = await resolveLink(hash)
  if (hash !== location.hash) return
  if (linked && !linked.ok) {
    return refuse({ title: LINK_PROBLEM_TITLES[linked.problem.reason], message: linked.problem.message })
  }
  // A visit by a link needs none of saving's code before its board shows.
  if (isAnythingOpen()) await (await import('./autosave.ts')).leaveCurrent()
  return linked ? makeCurrent(linked.value) : openFromShelf()
}

async function openFromShelf(): Promise<void> {
  const { listSaved, loadSaved } = await import('./shelf.ts')
  const entries = listSaved()
  const entry = entries.find(({ id }) => id === entryScenarioId()) ?? entries[0]
  if (!entry) return makeCurrent({ document: FIRST_LESSON, view: AT_THE_START })
  const saved = await loadSaved(entry.id)
  if (!saved.ok) return refuse({ title: `“${entry.title}” cannot be opened`, message: saved.problem.message })
  const { document, slot } = saved.value
  setEntry('replace', { id: slot.id })
  makeCurrent({ document, view: lastViewOf(slot.id) }, { slot })
}

/** Whatever is open stays. If nothing is, the page is left empty: a demo could be taken for what was asked for. */
function refuse(problem: OpenProblem): void {
  if (!isAnythingOpen()) makeCurrent({ document: { title: UNTITLED, files: {}, steps: '', options: {} } })
  useSaving.setState({ problem })
}

function lastViewOf(id: string): ViewState {
  const view = restore(parseJson(readKey(viewKey(id), 'sessionStorage') ?? ''), 'The last view')
  return view.ok ? view.value.view : DEFAULT_VIEW
}
