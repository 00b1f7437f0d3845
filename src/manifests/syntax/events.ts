import { type Event, EVENT_ID, parseEvents, YAMLException } from 'js-yaml'
import { LIMITS } from '../../kube/limits.ts'
import { lineStart } from '../lines.ts'

const REPARSED_CHARACTERS = 2_000_000

const parse = (source: string): Event[] => parseEvents(source, { maxDepth: LIMITS.nesting + 5 })

const underIndentedAt = (error: unknown): number | undefined =>
  error instanceof YAMLException && error.reason === 'deficient indentation' ? error.mark?.position : undefined

/** Joins a line to the one above it, moving no offset. */
function joinUpward(source: string, offset: number): string {
  const end = lineStart(source, offset)
  const start = lineStart(source, end - 1)
  const above = source.slice(start, end)
  const comment = above.search(/(?<=^|\s)#[^"']{0,500}$/)
  const kept = comment < 0 ? above.trimEnd() : above.slice(0, comment)
  return source.slice(0, start) + kept.padEnd(above.length) + source.slice(end)
}

/**
 * kubectl lets brackets and quotes continue at any indentation, as in a `]` below its key.
 * js-yaml does not, so such lines are joined until it is content.
 */
export function eventsOf(source: string): Event[] {
  let joined = source
  let firstError: unknown
  for (let spent = 0; spent <= Math.max(REPARSED_CHARACTERS, source.length * 4); spent += source.length + 500) {
    try {
      const events = parse(joined)
      if (firstError) for (const event of events) if (event.type === EVENT_ID.SCALAR) event.fast = false
      return events
    } catch (error) {
      const offset = underIndentedAt(error)
      const isUnclosed = error instanceof YAMLException && !/^(bad indentation|tab)/.test(error.reason)
      if (offset === undefined) throw firstError && isUnclosed ? firstError : error
      firstError ??= error
      joined = joinUpward(joined, offset)
    }
  }
  throw firstError
}
