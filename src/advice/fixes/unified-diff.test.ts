import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applySplices } from '../../manifests/splice.ts'
import { unifiedDiff } from './unified-diff.ts'

/** As strict as `git apply`: every line and count must agree. */
function patched(text: string, diff: string): string {
  const old = text.match(/[^\n]*\n|[^\n]+/g) ?? []
  const result: string[] = []
  let at = 0
  for (const hunk of diff.split(/^(?=@@ )/m).slice(1)) {
    const [header = '', ...lines] = hunk
      .split(/(?<=\n)(?!\\)/)
      .map((line) => line.replace('\n\\ No newline at end of file\n', ''))
    const [start = 0, length = 0, newStart = 0, newLength = 0] = header.match(/\d+/g)?.map(Number) ?? []
    const side = (other) => lines.filter((line) => line[0] !== other).map((line) => line.slice(1))
    result.push(...old.slice(at, (at = start - Math.sign(length))))
    expect([old.slice(at, (at += length)), newStart - Math.sign(newLength), newLength]).toEqual([
      side('+'),
      result.length,
      side('-').length,
    ])
    result.push(...side('-'))
  }
  return [...result, ...old.slice(at)].join('')
}

test('a diff turns the old text into the new', () => {
  const words = (maxLength) =>
    fc.array(fc.constantFrom('a', 'b', '\n', 'c\n'), { maxLength, size: 'max' }).map((parts) => parts.join(''))
  const edits = fc.array(fc.tuple(fc.nat(90), fc.nat(4), words(3)), { minLength: 1, maxLength: 3 })
  const check = (text, wanted) => {
    let end = 0
    const splices = wanted
      .toSorted(([a], [b]) => a - b)
      .map(([at, length, added]) => {
        const start = Math.min(Math.max(at, end), text.length)
        return { start, end: (end = Math.min(start + length, text.length)), text: added }
      })
    expect(patched(text, unifiedDiff('a.yaml', text, splices))).toBe(applySplices(text, splices))
  }
  fc.assert(fc.property(words(80), edits, check), { seed: 1, numRuns: 300 })
})

test('a new file comes from /dev/null', () => {
  expect(unifiedDiff('a.yaml', undefined, [{ start: 0, end: 0, text: 'a\n' }])).toBe(
    '--- /dev/null\n+++ b/a.yaml\n@@ -0,0 +1,1 @@\n+a\n',
  )
})
