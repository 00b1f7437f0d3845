// As much of Terraform's language as it takes to find blocks and their literal values.
import { LIMITS } from '../../kube/limits.ts'
import type { Span } from '../lines.ts'

/** A value that only Terraform could work out. */
export class Expression {
  readonly text: string
  readonly span: Span

  constructor(text: string, span: Span) {
    this.text = text
    this.span = span
  }
}

export interface Block extends Span {
  type: string
  labels: string[]
  /** Its attributes, and a list for each type of nested block. A `dynamic` block is an expression in that list. */
  body: Record<string, unknown>
}

export class HclError extends Error {
  readonly offset: number

  constructor(message: string, offset: number) {
    super(message)
    this.offset = offset
  }
}

const TRIVIA = /\s+|(?:#|\/\/).*|\/\*[^]*?(?:\*\/|$)/y
const HEAD = /([\w-]+)((?:[ \t]+(?:"[^"\n]*"|[\w-]+)){0,3})\s*\{/y
const ATTRIBUTE = /(?:"([^"\n$]*)"|([\w./-]+))\s*[=:]/y
const LITERAL = /-?\d+(?:\.\d+)?|true|false|null|"(?:[^"\\\n$%]|\\["\\nt]|[$%](?!\{)){0,1000}"/y
const VALUE_END = /[ \t]*(?=[\r\n,}\]#]|\/[/*]|$)/y
const HEREDOC = /<<-?(\w+)\r?\n/y
const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']', '{': '}', '"': '"' }))
export const TOP_LEVEL_BLOCK =
  /(?:(?:resource|data|module|variable|provider|output|check|ephemeral)(?:[ \t]+"[^"\n]*"){1,2}|locals|terraform|moved|import|removed)[ \t]*\{/y

export class HclParser {
  offset: number
  readonly #text: string

  constructor(text: string, offset = 0) {
    this.#text = text
    this.offset = offset
  }

  /** The next block at the top level, if one follows. */
  block(): Block | undefined {
    const start = this.#skipTrivia()
    const head = this.#take(TOP_LEVEL_BLOCK)?.[0]
    if (!head) return undefined
    const [type = '', ...labels] = head.match(/[\w-]+/g) ?? []
    const body = this.#body(1)
    return { type, labels, body, start, end: this.offset }
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset
    const match = pattern.exec(this.#text)
    if (match) this.offset = pattern.lastIndex
    return match
  }

  #skipTrivia(): number {
    while (this.#take(TRIVIA));
    return this.offset
  }

  /** Passes over commas too, and says whether the bracket closes here. */
  #closes(closer: string, opener: number, depth: number): boolean {
    if (depth > LIMITS.nesting) throw new HclError(`This is nested more than ${LIMITS.nesting} levels deep`, opener)
    while (this.#text[this.#skipTrivia()] === ',') this.offset++
    if (this.offset >= this.#text.length) throw new HclError(`No ${closer} closes this`, opener)
    if (this.#text[this.offset] !== closer) return false
    this.offset++
    return true
  }

  #body(depth: number): Record<string, unknown> {
    const fields = new Map<string, unknown>()
    for (const opener = this.offset - 1; !this.#closes('}', opener, depth);) {
      const start = this.offset
      const attribute = this.#take(ATTRIBUTE)
      if (attribute) {
        fields.set(attribute[1] ?? attribute[2] ?? '', this.#value(depth))
        continue
      }
      const [head, type = '', labels = ''] = this.#take(HEAD) ?? []
      if (!head) {
        // A key that is worked out, a `for`, or lines that were left out.
        this.#skipExpression()
        if (this.offset === start) throw new HclError('An attribute or a block was expected here', start)
        fields.set(`(${start})`, this.#expression(start))
        continue
      }
      const dynamic = type === 'dynamic' ? this.#expression(start, this.offset - 1) : undefined
      const name = dynamic ? labels.replace(/[\s"]/g, '') : type
      const body = this.#body(depth + 1)
      const siblings = fields.get(name)
      if (Array.isArray(siblings)) siblings.push(dynamic ?? body)
      else fields.set(name, [dynamic ?? body])
    }
    return Object.fromEntries(fields)
  }

  #expression(start: number, end = this.offset): Expression {
    return new Expression(this.#text.slice(start, end).trim(), { start, end })
  }

  #value(depth: number): unknown {
    const start = this.#skipTrivia()
    let value: unknown
    if (this.#take(/\{(?!\s*for\s)/y)) value = this.#body(depth + 1)
    else if (this.#take(/\[(?!\s*for\s)/y)) {
      const items: unknown[] = (value = [])
      while (!this.#closes(']', start, depth + 1)) items.push(this.#value(depth + 1))
    } else {
      const literal = this.#take(LITERAL)?.[0]
      // oxlint-disable-next-line no-control-regex
      if (literal) value = /^-?\d/.test(literal) ? Number(literal) : JSON.parse(literal.replace(/[\0-\x1f]/g, ' '))
    }
    if (value !== undefined && this.#take(VALUE_END)) return value
    this.#skipExpression()
    if (this.offset === start) throw new HclError('A value was expected here', start)
    return this.#expression(start)
  }

  /** Up to the end of the line or a comma, outside all brackets, quotes and heredocs. */
  #skipExpression(): void {
    const [text, start] = [this.#text, this.offset]
    const closers: string[] = []
    while (this.offset < text.length) {
      const character = text.charAt(this.offset)
      const isInString = closers.at(-1) === '"'
      if (!closers.length && /[\n,}\]#]/.test(character)) return
      if (!isInString && /[#/]/.test(character) && this.#take(TRIVIA)) continue
      const marker = !isInString && character === '<' && this.#take(HEREDOC)?.[1]
      if (marker) {
        while (this.offset < text.length && this.#take(/\r?\n?(.*)|[^]/y)?.[1]?.trim() !== marker);
        continue
      }
      if (isInString && character === '\n') break
      const opens = !isInString || (character === '{' && /[^$%][$%]/.test(text.slice(this.offset - 2, this.offset)))
      const closer = CLOSERS.get(character)
      if (character === closers.at(-1)) closers.pop()
      else if (closer && opens) closers.push(closer)
      this.offset += character === '\\' ? 2 : 1
    }
    if (closers.length) throw new HclError(`No ${closers.at(-1)} closes this`, start)
  }
}
