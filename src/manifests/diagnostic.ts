import type { Splice } from './splice.ts'

export type Severity = 'error' | 'warning' | 'info'

/** An edit of the diagnostic's own file that removes its cause. */
export interface Repair {
  title: string
  splices: Splice[]
}

/** Lines and columns count from 1. */
export interface Diagnostic {
  severity: Severity
  file: string
  line: number
  column: number
  message: string
  endLine?: number
  endColumn?: number
  /** Names the cause, for code that offers a way out. */
  code?: string
  repair?: Repair
}
