import { LIMITS } from '../kube/limits.ts'
import type { Origin } from '../kube/origin.ts'
import type { KubeObject } from '../kube/types.ts'
import type { Diagnostic } from './diagnostic.ts'
import { DocumentReader } from './document-reader.ts'
import type { Span } from './lines.ts'
import { rangeAt } from './locate.ts'
import { ParseCache } from './parse-cache.ts'
import { errorAt, type Problem, type Reading } from './reading.ts'
import { parseDocument } from './syntax/parse.ts'

export interface Manifest {
  /** As written. It has an apiVersion, a kind and a `metadata` mapping; nothing else is checked. */
  object: KubeObject
  origin: Origin
}

export interface ReadResult {
  manifests: Manifest[]
  diagnostics: Diagnostic[]
  /** The documents that gave an error in place of their objects. */
  broken: Origin[]
}

const cache = new ParseCache(parseDocument)

function toDiagnostic(file: string, text: string, { start, end, ...problem }: Problem): Diagnostic {
  const { line, column, endLine, endColumn } = rangeAt(file, text, start, end)
  return { file, line, column, endLine, endColumn, ...problem }
}

/** The one reader. It never throws, and a document that has not changed gives the very same objects again. */
export function readManifests(file: string, text: string, range: Span = { start: 0, end: text.length }): ReadResult {
  const reading: Reading = { found: [], problems: [], broken: [] }
  if (range.end - range.start > LIMITS.textBytes) {
    reading.problems.push(
      errorAt({ start: 0, end: 0 }, 'limit', 'This file is over 64 MB of text, which is the limit.'),
    )
  } else new DocumentReader(text, cache.open(`${range.start} ${file}`, range.end - range.start), reading).read(range)
  return {
    manifests: reading.found.map(({ object, ...place }) => ({ object, origin: { file, ...place } })),
    diagnostics: reading.problems.map((problem) => toDiagnostic(file, text, problem)),
    broken: reading.broken.map(({ start, end }) => ({ file, start, end, path: [] })),
  }
}
