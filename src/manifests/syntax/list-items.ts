import { BOUNDS } from '../bounds.ts'
import { indentAt, lineStart, nextLineStart, skipTrivia, type Span } from '../lines.ts'
import { matchesAt } from './documents.ts'
import { scanFlow, scanFlowItems } from './flow.ts'

/**
 * A List, cut up so that each item is parsed, cached and located alone. Parsing a large dump whole
 * would take many times its size in memory.
 */
export interface ListItems {
  /** The document with no items in it. */
  header: string
  /** In block style each keeps its dash, and so reads as a sequence of one. */
  items: Span[]
  /** Where the last whole item is followed by no end of the list. */
  cutAt?: number
}

const BLOCK_ITEMS = /items: *(?:#.*)?\r?\n/y
const DASH = /-\s/y
const FLOW_KEY = /("?)(\w{1,40})\1\s*:\s*/y
const FLOW_SCALAR = /"[^"\n]{0,200}"|[\w./-]{1,200}/y
const BARE_LIST = 'kind: List'

function blockItems(text: string, first: number, document: Span): ListItems | undefined {
  const margin = first - Math.max(document.start, lineStart(text, first))
  let key = first - margin
  while (key < document.end && !(indentAt(text, key) === margin && matchesAt(BLOCK_ITEMS, text, key + margin))) {
    key = nextLineStart(text, key)
  }
  const firstDash = skipTrivia(text, nextLineStart(text, key), document.end)
  if (firstDash >= document.end || !matchesAt(DASH, text, firstDash)) return undefined
  const starts: number[] = []
  let line = lineStart(text, firstDash)
  const depth = firstDash - line
  for (; line < document.end; line = nextLineStart(text, line)) {
    const indent = indentAt(text, line)
    if (indent > depth || /[#\r\n]/.test(text.charAt(line + indent))) continue
    if (indent === depth && matchesAt(DASH, text, line + indent)) starts.push(line)
    else if (indent <= margin && /^(apiVersion|kind|metadata):/.test(text.slice(line + indent, line + indent + 11)))
      break
  }
  const end = Math.min(line, document.end)
  return {
    header: text.slice(document.start, nextLineStart(text, key)) + text.slice(end, document.end),
    items: starts.slice(0, BOUNDS.objectsInFile + 1).map((start, index) => ({ start, end: starts[index + 1] ?? end })),
  }
}

function flowItems(text: string, opener: number, document: Span): ListItems | undefined {
  const { items, end, outcome } = scanFlowItems(text, opener, document.end)
  const isBare = opener === document.start
  if (outcome === 'cut-short' && items.length) {
    return { header: isBare ? BARE_LIST : `${text.slice(document.start, opener)}[]}`, items, cutAt: end }
  }
  if (outcome !== 'closed' || (isBare && end + 1 < document.end)) return undefined
  return { header: isBare ? BARE_LIST : text.slice(document.start, opener + 1) + text.slice(end, document.end), items }
}

/** Steps over the keys of a flow mapping up to `items`, and gives up at a key that no List has. */
function flowListItems(text: string, document: Span): ListItems | undefined {
  for (let position = document.start; position < document.end; position = skipTrivia(text, position, document.end)) {
    FLOW_KEY.lastIndex = skipTrivia(text, position + 1, document.end)
    const key = FLOW_KEY.exec(text)?.[2]
    const value = FLOW_KEY.lastIndex
    if (key === 'items') return text[value] === '[' ? flowItems(text, value, document) : undefined
    if (key === 'metadata' && text[value] === '{') position = scanFlow(text, value, document.end).end
    else if ((key === 'kind' || key === 'apiVersion') && matchesAt(FLOW_SCALAR, text, value))
      position = FLOW_SCALAR.lastIndex
    else break
  }
  return undefined
}

export function listItemsOf(text: string, document: Span): ListItems | undefined {
  const first = skipTrivia(text, document.start, document.end)
  if (text[first] === '[') return flowItems(text, first, document)
  return text[first] === '{' ? flowListItems(text, document) : blockItems(text, first, document)
}
