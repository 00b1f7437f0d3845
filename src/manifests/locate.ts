import type { FieldPath } from '../kube/field-path.ts'
import type { Origin } from '../kube/origin.ts'
import type { Diagnostic, Severity } from './diagnostic.ts'
import { fieldSpan } from './field-span.ts'
import { lineEnd, lineIndexAt, lineStartsOf } from './lines.ts'

/** Offsets count from 0, lines and columns from 1. */
export interface SourceRange {
  file: string
  start: number
  end: number
  line: number
  column: number
  endLine: number
  endColumn: number
}

export function rangeAt(file: string, text: string, start: number, end: number): SourceRange {
  const starts = lineStartsOf(text)
  const first = lineIndexAt(starts, start)
  const last = lineIndexAt(starts, end)
  const column = start - (starts[first] ?? 0) + 1
  return { file, start, end, line: first + 1, column, endLine: last + 1, endColumn: end - (starts[last] ?? 0) + 1 }
}

/** A field from its key to the end of its value; the nearest ancestor if it is not written. */
export function locate(text: string, origin: Origin, path: FieldPath): SourceRange {
  if (origin.imported) return rangeAt(origin.file, text, origin.start, origin.end)
  const { start, end } = fieldSpan(text.slice(origin.start, origin.end), [...origin.path, ...path])
  return rangeAt(origin.file, text, origin.start + start, origin.start + end)
}

/** Marks the field's first line only: a squiggle under a whole `spec` points at nothing. */
export function diagnosticAt(
  text: string,
  origin: Origin,
  path: FieldPath,
  severity: Severity,
  message: string,
  code?: string,
): Diagnostic {
  const { file, start, end, line, column } = locate(text, origin, path)
  const length = Math.min(end, lineEnd(text, start)) - start
  return { severity, file, line, column, endLine: line, endColumn: column + length, message, ...(code && { code }) }
}
