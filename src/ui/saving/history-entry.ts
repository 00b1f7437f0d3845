import * as v from 'valibot'

// A history entry holds a link in its fragment, or a saved scenario's id in its state: Back and reload find either.
const StateSchema = v.object({ scenario: v.string() })

export function entryScenarioId(): string | undefined {
  const state: unknown = history.state
  return v.is(StateSchema, state) ? state.scenario : undefined
}

export function setEntry(manner: 'push' | 'replace', { id, fragment }: { id?: string; fragment?: string }): void {
  const address = location.pathname + location.search + (fragment ? `#${fragment}` : '')
  history[`${manner}State`](id ? { scenario: id } : null, '', address)
}

/** Where this tab keeps its place in a saved scenario, for a reload. */
export const viewKey = (id: string): string => `taintlab:view:${id}`
