import { diagnosticsOf } from './advice/diagnostics.ts'
import type { Severity } from './manifests/diagnostic.ts'
import { framesOf, type Frame } from './simulation/frames.ts'
import type { History } from './simulation/history.ts'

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

export function reportOf(history: History, request: Request = {}): Report {
  const diagnostics = diagnosticsOf(history).map(({ severity, file, line, column, message }) => ({
    severity,
    file,
    line,
    column,
    message,
  }))
  return { diagnostics, frames: framesOf(history, request.explain) }
}
