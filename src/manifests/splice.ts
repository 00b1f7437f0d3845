/** Replaces the text between two offsets. */
export interface Splice {
  start: number
  end: number
  text: string
}

/** Offsets are in the old text. A file that does not exist yet is created. */
export interface TextChange {
  file: string
  splices: Splice[]
}

/** The name under which changes and diagnostics refer to the script of steps. */
export const STEPS_FILE = 'steps.sh'

/** The splices may come in any order but must not overlap. Insertions at one offset keep their order. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = ''
  let position = 0
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(position, splice.start) + splice.text
    position = splice.end
  }
  return result + text.slice(position)
}
