import { isAnythingOpen, makeCurrent, refuse } from './current.ts'
import { LINK_PROBLEM_TITLES, resolveLink } from './resolve-link.ts'

/** Opens the address's link or lesson or, if it has none, saved work. */
export async function openAddress(): Promise<void> {
  const { hash } = location
  const linked = await resolveLink(hash)
  if (hash !== location.hash) return
  if (linked && !linked.ok) {
    return refuse({ title: LINK_PROBLEM_TITLES[linked.problem.reason], message: linked.problem.message })
  }
  // A visit by a link needs none of saving's code before its board shows.
  if (isAnythingOpen()) await (await import('./autosave.ts')).leaveCurrent()
  return linked ? makeCurrent(linked.value) : (await import('./reopen.ts')).reopen()
}
