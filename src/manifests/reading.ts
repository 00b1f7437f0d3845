import type { Origin } from '../kube/origin.ts'
import type { KubeObject } from '../kube/types.ts'
import type { Repair, Severity } from './diagnostic.ts'
import type { Span } from './lines.ts'

/** A diagnostic that has offsets, and as yet no file or line. */
export interface Problem extends Span {
  severity: Severity
  message: string
  code?: string
  repair?: Repair
}

export interface Found extends Omit<Origin, 'file'> {
  object: KubeObject
}

/** What a text has given so far. */
export interface Reading {
  found: Found[]
  problems: Problem[]
  broken: Span[]
}

export const errorAt = ({ start, end }: Span, code: string, message: string, repair?: Repair): Problem => ({
  severity: 'error',
  start,
  end,
  code,
  message,
  ...(repair && { repair }),
})

export const shifted = <T extends Span>(span: T, by: number): T => ({
  ...span,
  start: span.start + by,
  end: span.end + by,
})

export function shiftProblem(problem: Problem, by: number): Problem {
  const { repair } = problem
  const splices = repair?.splices.map((splice) => shifted(splice, by)) ?? []
  return { ...shifted(problem, by), ...(repair && { repair: { ...repair, splices } }) }
}
