import { parseDocument } from './syntax/parse.ts'
import { blockLines } from './syntax/write.ts'

/** In kubectl's style, which sorts the keys. Text for people to edit reads better with `sortKeys: false`. */
export const toYaml = (value: unknown, { sortKeys = true } = {}): string =>
  `${blockLines(value, { indent: 2, dashIndent: 0, sortKeys, literals: true }).join('\n')}\n`

/** One YAML or JSON value, such as a patch, by kubectl's rules and within the reader's bounds. */
export function parseValue(text: string): { value: unknown } | { error: string } {
  const parsed = parseDocument(text)
  return 'problem' in parsed ? { error: parsed.problem.message } : { value: parsed.value }
}
