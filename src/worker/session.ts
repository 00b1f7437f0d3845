import type { History } from '../simulation/history.ts'

/**
 * What a query may read. Queries share the history and take turns, so one that yields must not
 * hold a `history.at(…)` state, or a step that it is trying, across the yield.
 */
export interface Session {
  history: History
  revision: number
}
