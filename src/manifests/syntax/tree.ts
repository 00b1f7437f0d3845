import { COLLECTION_STYLE, type Event, EVENT_ID, getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml'
import { BOUNDS } from '../bounds.ts'
import { skipTrivia, type Span } from '../lines.ts'
import { eventsOf } from './events.ts'
import { readPlainScalar } from './scalars.ts'

/** A value's span leaves out its anchor and tag, and takes in its quotes or brackets. */
interface Written extends Span {
  /** Just past its anchor, if it has one and no tag. */
  anchorEnd?: number
  isTagged?: true
}

export interface ScalarNode extends Written {
  kind: 'scalar'
  style: 'plain' | 'single' | 'double' | 'block' | 'empty'
  text: string
}

export interface AliasNode extends Written {
  kind: 'alias'
  target: SyntaxNode | undefined
}

/** Starts at its key or its dash. */
export interface Entry extends Span {
  key: string | number
  keyNode?: SyntaxNode
  /** Just past the colon or the dash. */
  slot: number
  value: SyntaxNode
}

export interface CollectionNode extends Written {
  kind: 'mapping' | 'sequence'
  isFlow: boolean
  entries: Entry[]
}

export type SyntaxNode = ScalarNode | AliasNode | CollectionNode

export const isCollection = (node: SyntaxNode): node is CollectionNode => 'entries' in node

function scalarOf(source: string, event: ScalarEvent, cursor: number): ScalarNode {
  const { valueStart: start, valueEnd: end, style } = event
  const scalar = { kind: 'scalar', text: getScalarValue(source, event) } as const
  if (start < 0) return { ...scalar, style: 'empty', start: cursor, end: cursor }
  if (style === SCALAR_STYLE.PLAIN) return { ...scalar, style: 'plain', start, end }
  if (style === SCALAR_STYLE.SINGLE_QUOTED) return { ...scalar, style: 'single', start: start - 1, end: end + 1 }
  if (style === SCALAR_STYLE.DOUBLE_QUOTED) return { ...scalar, style: 'double', start: start - 1, end: end + 1 }
  const header = skipTrivia(source, cursor)
  return { ...scalar, style: 'block', start: header, end: header + source.slice(header, end).trimEnd().length }
}

/** Events give no end to a collection and no place to a colon or dash, so a cursor follows the text beside them. */
function build(source: string, events: readonly Event[]): SyntaxNode | undefined {
  const anchors = new Map<string, SyntaxNode>()
  let index = 1
  let cursor = 0

  const pass = (mark: string): boolean => {
    const next = skipTrivia(source, cursor)
    if (source[next] === mark) cursor = next + 1
    return source[next] === mark
  }

  function readEntry({ kind, isFlow, entries }: CollectionNode): Entry | undefined {
    if (isFlow) pass(',')
    const start = skipTrivia(source, cursor)
    const keyNode = kind === 'mapping' ? (pass('?'), readNode()) : undefined
    if (kind === 'mapping' && !keyNode) return undefined
    if (keyNode) pass(':')
    else if (!isFlow && events[index]?.type !== EVENT_ID.POP) pass('-')
    const slot = cursor
    const value = readNode()
    return value && { key: keyNode ? keyOf(keyNode) : entries.length, keyNode, start, slot, end: cursor, value }
  }

  function readNode(): SyntaxNode | undefined {
    const event = events[index++]
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return undefined
    const name = event.anchorStart < 0 ? '' : source.slice(event.anchorStart, event.anchorEnd)
    if (event.type === EVENT_ID.ALIAS) {
      cursor = event.anchorEnd
      return { kind: 'alias', start: event.anchorStart - 1, end: cursor, target: anchors.get(name) }
    }
    cursor = Math.max(cursor, event.anchorEnd, event.tagEnd)
    const node: SyntaxNode =
      event.type === EVENT_ID.SCALAR
        ? scalarOf(source, event, cursor)
        : {
            kind: event.type === EVENT_ID.MAPPING ? 'mapping' : 'sequence',
            isFlow: event.style === COLLECTION_STYLE.FLOW,
            start: event.start,
            end: event.start,
            entries: [],
          }
    if (name) anchors.set(name, node)
    if (event.tagStart >= 0) node.isTagged = true
    else if (name) node.anchorEnd = event.anchorEnd
    cursor = node.end
    if (isCollection(node)) {
      const [opener, closer] = node.kind === 'mapping' ? (['{', '}'] as const) : (['[', ']'] as const)
      const hasBrackets = node.isFlow && pass(opener)
      while (events[index]?.type !== EVENT_ID.POP) {
        const entry = readEntry(node)
        if (!entry) break
        node.entries.push(entry)
      }
      index++
      if (hasBrackets) {
        pass(',')
        pass(closer)
      }
      node.end = cursor
    }
    return node
  }

  return readNode()
}

const keyOf = (node: SyntaxNode): string =>
  node.kind !== 'scalar' ? '' : node.style === 'plain' ? String(readPlainScalar(node.text)) : node.text

let latest: { source: string; tree: SyntaxNode | undefined } | undefined

/** Where each value of a document is written. There is none if the document is empty or does not parse. */
export function treeOf(source: string): SyntaxNode | undefined {
  if (latest?.source === source) return latest.tree
  let tree: SyntaxNode | undefined
  try {
    if (source.length <= BOUNDS.objectLength) tree = build(source, eventsOf(source))
  } catch {
    // The reader has reported why.
  }
  latest = { source, tree }
  return tree
}

/** Every node, keys included, in the order written. */
export function* nodesOf(root: SyntaxNode): Generator<SyntaxNode, void> {
  const waiting = [root]
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node
    if (!isCollection(node)) continue
    for (const { keyNode, value } of node.entries.toReversed()) waiting.push(value, ...(keyNode ? [keyNode] : []))
  }
}
