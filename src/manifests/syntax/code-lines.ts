import { type Line, linesIn } from '../lines.ts'

export interface CodeLine extends Line {
  /** The line with its comment cut off, and what stands in quotes blanked. */
  code: string
  /** In characters, whatever white space they are. */
  indent: number
  /** YAML takes it for more of the value above: it is inside open quotes, or set in below that value. */
  continues: boolean
}

const QUOTED_OR_COMMENT = /(?<=^|[\s[{,:])(?:"(?:[^"\\]|\\.){0,2000}"|'[^']{0,2000}')|(?<=^|\s)#.*/g
const BLOCK_SCALAR = /[:-] +(?:[&!]\S+ +)?[|>][-+\d]{0,2}$/
const OPEN_QUOTE = /(?:^[\s-]*|: )("(?!x*")|')/
const HAS_VALUE = /: +[^\s&!{[]/

/** The lines that give a document its structure: none that is blank, a comment, or inside a block of text. */
export function* codeLinesOf(source: string): Generator<CodeLine, void> {
  let [textBelow, valueBelow] = [Infinity, Infinity]
  let quote: string | undefined
  for (const line of linesIn(source)) {
    const indent = line.text.search(/[^\s\u200b]/)
    if (indent < 0 || (indent > textBelow && line.text[0] === ' ')) continue
    const code = line.text
      .replace(QUOTED_OR_COMMENT, (part) => (part[0] === '#' ? '' : `"${'x'.repeat(part.length - 2)}"`))
      .slice(0, 10_000)
      .replace(/(?<![ \t])[ \t]+$/, '')
    if (!code.trim()) continue
    const continues = indent > valueBelow || quote !== undefined
    if (quote === undefined) quote = continues ? undefined : OPEN_QUOTE.exec(code)?.[1]
    else if (/(?<!\\)(["']),?$/.exec(code)?.[1] === quote) quote = undefined
    yield { ...line, code, indent, continues }
    const keyAt = code.search(/[^\s-]/)
    textBelow = BLOCK_SCALAR.test(code) ? (code.includes(':') ? keyAt : indent) : Infinity
    if (!continues) valueBelow = HAS_VALUE.test(code) ? keyAt : /^\s*- +[^\s{[&][^:]*$/.test(code) ? indent : Infinity
  }
}
