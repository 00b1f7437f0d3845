import { formatCount } from '../kube/limits.ts'
import { isRecord } from '../kube/records.ts'
import { BOUNDS } from './bounds.ts'
import { fieldSpan } from './field-span.ts'
import { lineAt, lineEnd, type Span } from './lines.ts'
import { candidatesIn, isList, type ItemType, itemTypeOf } from './objects.ts'
import { errorAt, type Reading, shiftProblem } from './reading.ts'
import { documentsIn, valuesIn } from './syntax/documents.ts'
import { listItemsOf } from './syntax/list-items.ts'
import { EXCESS_MESSAGES, type Parsed } from './syntax/parse.ts'

/** Reads the YAML and JSON parts of one text into a reading, within the bounds of a file. */
export class DocumentReader {
  readonly #text: string
  readonly #parse: (source: string) => Parsed
  readonly #reading: Reading
  #aliased = 0
  #hasStopped = false

  constructor(text: string, parse: (source: string) => Parsed, reading: Reading) {
    this.#text = text
    this.#parse = parse
    this.#reading = reading
  }

  read(span: Span): void {
    for (const document of documentsIn(this.#text, span)) {
      for (const value of valuesIn(this.#text, document)) {
        if (this.isSpent(value)) return
        if (!this.#readList(value)) this.#take(value, this.#parseSpan(value), {})
      }
    }
  }

  /** Whether a bound keeps `next` and all after it from being read. The first time, it says so. */
  isSpent(next: Span): boolean {
    if (this.#hasStopped) return true
    const { found, problems, broken } = this.#reading
    const cause =
      (problems.length >= BOUNDS.errorsInFile && `There are ${BOUNDS.errorsInFile} problems above this line.`) ||
      (found.length >= BOUNDS.objectsInFile && `A file may hold ${formatCount(BOUNDS.objectsInFile)} objects.`) ||
      (this.#aliased > BOUNDS.aliasedValues && EXCESS_MESSAGES.aliases)
    if (!cause) return false
    problems.push(errorAt(lineAt(this.#text, next.start), 'limit', `${cause} The rest of the file was not read.`))
    broken.push({ start: next.start, end: this.#text.length })
    return (this.#hasStopped = true)
  }

  #parseSpan({ start, end }: Span): Parsed {
    return this.#parse(this.#text.slice(start, end))
  }

  #readList(document: Span): boolean {
    const list = listItemsOf(this.#text, document)
    const header = list && this.#parse(list.header)
    if (!list || !header || 'problem' in header || !isRecord(header.value) || !isList(header.value)) return false
    const { found, problems, broken } = this.#reading
    const before = { found: found.length, problems: problems.length, broken: broken.length }
    const type = itemTypeOf(header.value)
    for (const item of list.items) {
      if (this.isSpent(item)) return true
      const parsed = this.#parseSpan(item)
      if ('problem' in parsed && parsed.problem.code === 'unknown-alias') {
        // The anchor may be in another item, so the List has to be read whole.
        found.length = before.found
        problems.length = before.problems
        broken.length = before.broken
        return false
      }
      this.#take(item, parsed, type)
    }
    if (list.cutAt !== undefined) {
      const message = `This List is cut short, or a bracket or quote is not closed. Only the ${formatCount(list.items.length)} whole items above were read.`
      problems.push(errorAt(lineAt(this.#text, Math.min(list.cutAt, document.end - 1)), 'cut-short', message))
      broken.push({ start: list.cutAt, end: document.end })
    } else if (header.value.kind === undefined) {
      const message = 'This List has no `kind: List`, which kubectl prints last. It may have been cut short.'
      problems.push({ ...errorAt(lineAt(this.#text, document.end - 1), 'cut-short', message), severity: 'warning' })
    }
    return true
  }

  #take(span: Span, parsed: Parsed, type: ItemType): void {
    const { found, problems, broken } = this.#reading
    if ('problem' in parsed) {
      problems.push(shiftProblem(parsed.problem, span.start))
      broken.push(span)
      return
    }
    this.#aliased += parsed.aliased
    for (const candidate of candidatesIn(parsed.value, [], type)) {
      if (this.isSpent(span)) return
      if ('object' in candidate) {
        found.push({ start: span.start, end: span.end, path: candidate.path, object: candidate.object })
        continue
      }
      const start = span.start + fieldSpan(this.#text.slice(span.start, span.end), candidate.path).start
      const end = Math.min(lineEnd(this.#text, start), span.end)
      problems.push(errorAt({ start, end }, candidate.code, candidate.message))
      if (broken.at(-1) !== span) broken.push(span)
    }
  }
}
