import { type Event, EVENT_ID } from 'js-yaml'
import { LIMITS } from '../../kube/limits.ts'
import { BOUNDS } from '../bounds.ts'

interface Extent {
  values: number
  depth: number
}

export interface Measure {
  /** How many values its aliases stand for. */
  aliased: number
  excess?: { bound: 'nesting' | 'aliases' | 'cycle'; at: number }
}

const CHARACTERS_IN_A_VALUE = 32

/** Sizes a document as if its aliases were written out, without writing them out. */
export function measure(source: string, events: readonly Event[]): Measure {
  const anchors = new Map<string, Extent>()
  const open: Extent[] = []
  let aliased = 0
  const add = ({ values, depth }: Extent): void => {
    const parent = open.at(-1)
    if (!parent) return
    parent.values += values
    parent.depth = Math.max(parent.depth, depth + 1)
  }
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue
    if (event.type === EVENT_ID.POP) {
      const closed = open.pop()
      if (closed) add(closed)
      continue
    }
    const name = event.anchorStart < 0 ? '' : source.slice(event.anchorStart, event.anchorEnd)
    if (event.type === EVENT_ID.ALIAS) {
      const target = anchors.get(name)
      if (!target) continue
      const at = event.anchorStart - 1
      aliased += target.values
      if (open.includes(target)) return { aliased, excess: { bound: 'cycle', at } }
      if (aliased > BOUNDS.aliasedValues) return { aliased, excess: { bound: 'aliases', at } }
      if (open.length + target.depth > LIMITS.nesting) return { aliased, excess: { bound: 'nesting', at } }
      add(target)
    } else if (event.type === EVENT_ID.SCALAR) {
      const extent = { values: 1 + Math.floor((event.valueEnd - event.valueStart) / CHARACTERS_IN_A_VALUE), depth: 0 }
      if (name) anchors.set(name, extent)
      add(extent)
    } else {
      const extent = { values: 1, depth: 1 }
      if (name) anchors.set(name, extent)
      if (open.push(extent) > LIMITS.nesting) return { aliased, excess: { bound: 'nesting', at: event.start } }
    }
  }
  return { aliased }
}
