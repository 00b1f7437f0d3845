import { LIMITS } from '../../kube/limits.ts'
import { BOUNDS } from '../bounds.ts'
import { nextLineStart, skipTrivia, type Span } from '../lines.ts'

const QUOTE = 34
const HASH = 35
const APOSTROPHE = 39
const COLON = 58
const BACKSLASH = 92

export interface FlowScan {
  /** Just past the closing bracket, or where the scan gave up. */
  end: number
  outcome: 'closed' | 'cut-short' | 'malformed' | 'too-deep'
  /** The colons outside quotes: in JSON, the number of keys. */
  colons: number
}

/** The offset of the quote that closes the one at `start`, or `limit`. */
function closingQuote(text: string, start: number, limit: number): number {
  for (let position = start + 1; position < limit; position++) {
    const code = text.charCodeAt(position)
    if (code === QUOTE) return position
    if (code === BACKSLASH) position++
  }
  return limit
}

/** Finds the end of the JSON or flow collection that opens at `start`, building nothing. */
export function scanFlow(text: string, start: number, limit: number): FlowScan {
  const closers: number[] = []
  let colons = 0
  for (let position = start; position < limit; position++) {
    const code = text.charCodeAt(position)
    if (code === 32) continue
    if (code === QUOTE) position = closingQuote(text, position, limit)
    else if (code === COLON) colons++
    else if (code === 123 || code === 91) {
      if (closers.push(code + 2) > LIMITS.nesting) return { end: position, outcome: 'too-deep', colons }
    } else if (code === 125 || code === 93) {
      if (closers.pop() !== code) return { end: position, outcome: 'malformed', colons }
      if (!closers.length) return { end: position + 1, outcome: 'closed', colons }
    } else if (code === HASH && text.charCodeAt(position - 1) <= 32) position = nextLineStart(text, position) - 1
    else if (code === APOSTROPHE && /[\s,:[{']/.test(text.charAt(position - 1))) {
      position = text.indexOf("'", position + 1)
      if (position < 0) break
    }
  }
  return { end: limit, outcome: 'cut-short', colons }
}

export interface FlowItems {
  items: Span[]
  /** The offset of the closing bracket, or of the first thing that is not a whole item. */
  end: number
  outcome: FlowScan['outcome']
}

/** The mappings of the flow sequence that opens at `start`. */
export function scanFlowItems(text: string, start: number, limit: number): FlowItems {
  const items: Span[] = []
  let position = skipTrivia(text, start + 1, limit)
  while (position < limit && text[position] === '{') {
    const { end, outcome } = scanFlow(text, position, limit)
    if (outcome !== 'closed') return { items, end: position, outcome }
    // The reader stops at that bound, and says so.
    if (items.push({ start: position, end }) > BOUNDS.objectsInFile) return { items, end, outcome: 'cut-short' }
    position = skipTrivia(text, end, limit)
    if (text[position] !== ',') break
    position = skipTrivia(text, position + 1, limit)
  }
  const outcome = position >= limit ? 'cut-short' : text[position] === ']' ? 'closed' : 'malformed'
  return { items, end: position, outcome }
}
