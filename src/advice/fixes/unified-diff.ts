import { lineIndexAt, lineStart, lineStartsOf, nextLineStart } from '../../manifests/lines.ts'
import { shifted } from '../../manifests/reading.ts'
import { applySplices, type Splice } from '../../manifests/splice.ts'

const CONTEXT_LINES = 3

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? []

interface Block {
  start: number
  end: number
  splices: Splice[]
}

/** Whole lines around the splices. Blocks whose margins of `lines` would touch are one block. */
function blocksAround(text: string, splices: readonly Splice[], lines: number): Block[] {
  const blocks: Block[] = []
  for (const splice of splices) {
    let [start, end] = [lineStart(text, splice.start), nextLineStart(text, splice.end)]
    for (let line = 0; line < lines; line++) [start, end] = [lineStart(text, start - 1), nextLineStart(text, end)]
    const last = blocks.at(-1)
    if (last && start <= last.end) {
      last.end = end
      last.splices.push(splice)
    } else blocks.push({ start, end, splices: [splice] })
  }
  return blocks
}

const marked = (mark: string, lines: readonly string[]): string[] =>
  lines.map((line) => (line.endsWith('\n') ? `${mark}${line}` : `${mark}${line}\n\\ No newline at end of file\n`))

function changedLines(text: string, { start, end, splices }: Block): string[] {
  const old = text.slice(start, end)
  const inBlock = splices.map((splice) => shifted(splice, -start))
  const [before, after] = [linesOf(old), linesOf(applySplices(old, inBlock))]
  const most = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < most && before[head] === after[head]) head++
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  return [
    ...marked(' ', before.slice(0, head)),
    ...marked('-', before.slice(head, before.length - tail)),
    ...marked('+', after.slice(head, after.length - tail)),
    ...marked(' ', before.slice(before.length - tail)),
  ]
}

function hunkLines(text: string, hunk: Block): string[] {
  let position = hunk.start
  const lines = blocksAround(text, hunk.splices, 0).flatMap((block) => {
    const between = marked(' ', linesOf(text.slice(position, block.start)))
    position = block.end
    return [...between, ...changedLines(text, block)]
  })
  return [...lines, ...marked(' ', linesOf(text.slice(position, hunk.end)))]
}

/** As `git apply` and `patch -p1` read it. `text` is undefined for a file that the splices create. */
export function unifiedDiff(file: string, text: string | undefined, splices: readonly Splice[]): string {
  const old = text ?? ''
  const ordered = splices.toSorted((a, b) => a.start - b.start)
  let growth = 0
  const hunks = blocksAround(old, ordered, CONTEXT_LINES).map((hunk) => {
    const lines = hunkLines(old, hunk)
    const before = lines.filter((line) => !line.startsWith('+')).length
    const after = lines.filter((line) => !line.startsWith('-')).length
    const first = lineIndexAt(lineStartsOf(old), hunk.start)
    const header = `@@ -${first + Math.sign(before)},${before} +${first + growth + Math.sign(after)},${after} @@\n`
    growth += after - before
    return header + lines.join('')
  })
  return `--- ${text === undefined ? '/dev/null' : `a/${file}`}\n+++ b/${file}\n${hunks.join('')}`
}
