// The package's main export. It runs in Node and in a browser.
import { diagnosticsOf } from './advice/diagnostics.ts'
import { finish } from './kube/work.ts'
import type { Severity } from './manifests/diagnostic.ts'
import { framesOf, type Frame } from './simulation/report.ts'
import type { Scenario } from './simulation/scenario.ts'
import { simulate } from './simulation/simulate.ts'

export type { Options } from './kube/options.ts'
export type { Taint, Toleration } from './kube/types.ts'
export type { FrameNode, FramePod } from './simulation/report.ts'
export type { Frame, Scenario }

export interface Request {
  /** The pods whose scores are wanted, as `namespace/name`. */
  explain?: string[]
}

/** Lines and columns count from 1. */
export interface Diagnostic {
  severity: Severity
  file: string
  line: number
  column: number
  message: string
}

export interface Report {
  diagnostics: Diagnostic[]
  /** The state after the start, then after each step. */
  frames: Frame[]
}

/** Plays a scenario. The same scenario always gives the same report, and bad text gives diagnostics. */
export function runScenario(scenario: Scenario, request: Request = {}): Report {
  const history = finish(simulate(scenario))
  const diagnostics = diagnosticsOf(history).map(({ severity, file, line, column, message }) => ({
    severity,
    file,
    line,
    column,
    message,
  }))
  return { diagnostics, frames: framesOf(history, request.explain) }
}
