import type { Options } from '../kube/options.ts'

export interface Scenario {
  files: Record<string, string>
  steps?: string
  options?: Options
}

/**
 * The state once step `step` has run up to `time`, clamped to that step's span.
 * Step 0 is the start, and `{ step: n, time: Infinity }` is frame n.
 */
export interface Moment {
  step: number
  time: number
}

export const frameMoment = (step: number): Moment => ({ step, time: Infinity })
