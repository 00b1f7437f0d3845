import { indentAt, lineEnd, nextLineStart, skipTrivia, type Span } from '../lines.ts'
import { scanFlow } from './flow.ts'

const SEPARATOR = /---(?=\s|$)/y
/** `...` is also how people leave lines out, so it ends a document only where another clearly follows. */
const END_MARKER = /\.\.\.\s+(?=apiVersion:|---)/y
const DIRECTIVE = /%(?:YAML|TAG) /y

export function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset
  return pattern.test(text)
}

/** The documents of a stream that hold anything. Those of an indented stream are parted by an indented `---`. */
export function* documentsIn(text: string, span: Span): Generator<Span, void> {
  let start = span.start
  let margin = Infinity
  for (let line = span.start; line < span.end; line = nextLineStart(text, line)) {
    const indent = indentAt(text, line)
    if (indent > margin) continue
    const first = line + indent
    const isBoundary =
      matchesAt(SEPARATOR, text, first) || matchesAt(END_MARKER, text, first) || matchesAt(DIRECTIVE, text, first)
    if (isBoundary) {
      if (margin < Infinity) yield { start, end: line }
      const end = Math.min(lineEnd(text, line), span.end)
      const hasContent = text[first] === '-' && skipTrivia(text, first + 3, end) < end
      start = hasContent ? first + 3 : nextLineStart(text, line)
      margin = hasContent ? indent : Infinity
    } else if (margin === Infinity && !/^[#\r\n]?$/.test(text.slice(first, Math.min(first + 1, span.end)))) {
      const end = Math.min(lineEnd(text, line), span.end)
      if (skipTrivia(text, first, end) < end) margin = indent
    }
  }
  if (margin < Infinity) yield { start, end: span.end }
}

/** The values of a document that is JSON or KYAML, of which `jq` prints several in a row. Anything else comes whole. */
export function* valuesIn(text: string, document: Span): Generator<Span, void> {
  let start = skipTrivia(text, document.start, document.end)
  if (!/^(\{(?!\{)|\[)/.test(text.slice(start, start + 2))) return yield document
  // As kubectl prints one value, only its last brace is at the margin. That spares a scan of the whole dump.
  const closer = text[start + 1] === '\n' ? text.slice(0, document.end).indexOf('\n}', start) + 2 : 0
  if (closer > start + 1 && skipTrivia(text, closer, document.end) === document.end) return yield { start, end: closer }
  while (start < document.end) {
    const { end, outcome } = scanFlow(text, start, document.end)
    const next = skipTrivia(text, end, document.end)
    const standsAlone = next === document.end || text[next] === '{'
    if (outcome !== 'closed' || !standsAlone) return yield { start, end: document.end }
    yield { start, end }
    start = next
  }
}
