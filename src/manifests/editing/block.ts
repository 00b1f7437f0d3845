import { columnOf, indentAt, lineEnd, nextLineStart, skipTrivia } from '../lines.ts'
import type { Splice } from '../splice.ts'
import { type CollectionNode, type Entry, isCollection } from '../syntax/tree.ts'
import { blockLines, isNested } from '../syntax/write.ts'
import { flowReplacement, quotedLike } from './flow.ts'
import { beginsLine, type Layout, removeLines } from './layout.ts'

const linesBelow = ({ lineBreak }: Layout, lines: string[], column: number): string =>
  lines.map((line) => lineBreak + ' '.repeat(column) + line).join('')

/** Gives an entry of a block collection another value. A comment on the line of its key stays. */
export function replaceInBlock(layout: Layout, entry: Entry, value: unknown): Splice[] {
  const { source, block } = layout
  const node = entry.value
  const staysFlow = isCollection(node) && node.isFlow && node.entries.length > 0
  const column = columnOf(source, entry.start)
  const isInline = staysFlow || !isNested(value)
  const inline = staysFlow ? flowReplacement(layout, node, value) : isInline ? quotedLike(node, value) : ''
  const isOneToken = staysFlow || (node.kind === 'scalar' && node.style !== 'empty' && node.style !== 'block')
  if (isInline && isOneToken && !node.isTagged) return [{ start: node.start, end: node.end, text: inline }]
  if (!isInline && !entry.keyNode) {
    const [first, ...rest] = blockLines(value, block)
    return [{ start: entry.slot, end: node.end, text: ` ${first}${linesBelow(layout, rest, column + 2)}` }]
  }
  const start = node.anchorEnd ?? entry.slot
  const head = inline && ` ${inline}`
  const step = Array.isArray(value) ? block.dashIndent : block.indent
  const below = isInline ? '' : linesBelow(layout, blockLines(value, block), column + step)
  const headEnd = lineEnd(source, start)
  const end = lineEnd(source, node.end)
  if (node.end > headEnd && skipTrivia(source, start, headEnd) < headEnd) return [{ start, end, text: head + below }]
  return [
    { start, end: node.end <= headEnd ? node.end : start, text: head },
    { start: headEnd, end, text: below },
  ]
}

/** Adds an entry after the last one, and after any comments that are set in under that. */
export function insertInBlock(layout: Layout, node: CollectionNode, key: string | number, value: unknown): Splice[] {
  const { source, block } = layout
  const column = columnOf(source, node.start)
  let end = lineEnd(source, node.end)
  for (let line = nextLineStart(source, end); line < source.length; line = nextLineStart(source, line)) {
    const indent = indentAt(source, line)
    if (indent <= column || source[line + indent] !== '#') break
    end = lineEnd(source, line)
  }
  const lines = blockLines(typeof key === 'number' ? [value] : { [key]: value }, block)
  return [{ start: end, end, text: linesBelow(layout, lines, column) }]
}

/** Removes an entry that is not the only one. */
export function removeInBlock({ source }: Layout, entry: Entry, next: Entry | undefined): Splice[] {
  if (beginsLine(source, entry.start)) return [removeLines(source, entry.start, entry.end)]
  // It shares its line with a dash, which passes to the next entry unless a comment lies between them.
  const end = lineEnd(source, entry.end)
  const isAdjacent = next && !source.slice(end, next.start).includes('#')
  return [{ start: entry.start, end: isAdjacent ? next.start : end, text: '' }]
}
