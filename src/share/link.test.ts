import fc from 'fast-check'
import { Deflate } from 'fflate'
import { describe, expect, test } from 'vitest'
import { DEFAULT_VIEW } from './document.ts'
import { linkTo, readFragment } from './fragment.ts'
import { deflate, joinTexts } from './link-bytes.ts'
import { DICTIONARY_V1 } from './link-dictionary.ts'
import { decodeLink, encodeLink, seal } from './link.ts'

const document = {
  title: 'GPU <b>nodes</b>',
  files: {
    'nodes.yaml': '\uFEFF# 日本語 🚀\r\napiVersion: v1\nkind: Node\nmetadata:\n  name: node-1\n',
    'empty.yaml': '',
  },
  steps: '# Wait.\nsleep 5m\n',
  options: { seed: 7, extendedResourceToleration: true },
  lesson: 'gpu',
}
const code = encodeLink(document)
const reasonOf = (text) => decodeLink(text).problem?.reason
const forge = (...texts) => seal(deflate(joinTexts(texts), joinTexts(DICTIONARY_V1)))

describe('a link gives back what went in', () => {
  test.each([
    DEFAULT_VIEW,
    { playhead: { step: 1, time: 120.5 }, selection: { kind: 'pod', id: 'default/web' } },
    { playhead: { step: 0, time: Infinity }, selection: { kind: 'node', id: 'node-1' } },
  ])('with the view %j', (view) => {
    expect(decodeLink(encodeLink(document, view)).value).toEqual({ document, view })
  })

  test('for any text and any file name', () => {
    const text = fc.string({ unit: 'binary', maxLength: 300 })
    const name = fc.oneof(fc.constantFrom('__proto__', 'constructor'), fc.string({ unit: 'binary', minLength: 1 }))
    fc.assert(
      fc.property(fc.array(fc.tuple(name, text)), text, (entries, steps) => {
        const files = Object.fromEntries(entries)
        const decoded = decodeLink(encodeLink({ ...document, files, steps })).value.document
        expect(Object.entries(decoded.files)).toEqual(Object.entries(files))
        expect(decoded.steps).toBe(steps)
      }),
      { seed: 1 },
    )
  })

  test('for a megabyte that spans many slices', () => {
    const text = Array.from({ length: 60_000 }, (_, index) => `name: node-${(index * 7919) % 100_003}\n`).join('')
    expect(decodeLink(encodeLink({ ...document, files: { 'a.yaml': text } })).value.document.files['a.yaml']).toBe(text)
  })

  test.each([`${code}).`, `${code.slice(0, 40)}\r\n ${code.slice(40)}`, `${code.slice(0, 40)}%0A${code.slice(40)}`])(
    'after a trip through prose or mail (%#)',
    (text) => expect(decodeLink(text).value.document).toEqual(document),
  )
})

describe('a bad link says what is wrong with it', () => {
  test('cut off at any point', () => {
    for (let end = 1; end < code.length; end++) expect(reasonOf(code.slice(0, end))).toBe('cut-off')
  })

  test('with any character of its body changed', () => {
    for (let at = code.lastIndexOf('.') + 1; at < code.length; at++) {
      expect(reasonOf(code.slice(0, at) + (code[at] === 'a' ? 'b' : 'a') + code.slice(at + 1))).toBe('damaged')
    }
  })

  test.each([
    ['a later format', `v2${code.slice(2)}`, 'newer'],
    ['an option from a later release', forge('{"options":{"gates":[]}}', ''), 'newer'],
    ['no prefix', 'hello', 'damaged'],
    ['a header that is no object', forge('[]', ''), 'damaged'],
    ['a title that is no text', forge('{"title":5}', ''), 'damaged'],
    ['a negative step', forge('{"playhead":{"step":-1}}', ''), 'damaged'],
    ['a name with no text', forge('{}', '', 'a.yaml'), 'damaged'],
    ['a second script', forge('{}', '', 'steps.sh', ''), 'damaged'],
    ['data that is not deflated', seal(Uint8Array.of(7, 7, 7)), 'damaged'],
    ['thousands of files', forge('{}', ...Array(5001).fill('a')), 'too-large'],
  ])('%s', (_, text, reason) => expect(reasonOf(text)).toBe(reason))

  test('one that inflates to gigabytes is refused, not inflated', () => {
    const chunks = []
    const stream = new Deflate((chunk) => chunks.push(chunk))
    stream.push(new Uint8Array(2 ** 20))
    stream.flush(true)
    const megabyte = Buffer.concat(chunks)
    expect(reasonOf(seal(Buffer.concat(Array(4096).fill(megabyte))))).toBe('too-large')
  })
})

describe('decoding never throws', () => {
  const mutations = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.string({ maxLength: 3 })), { minLength: 1, maxLength: 4 })

  test('a mutated link is refused, or is the same scenario', () => {
    fc.assert(
      fc.property(mutations, (edits) => {
        const text = edits.reduce(
          (old, [at, cut, insert]) => old.slice(0, at % old.length) + insert + old.slice((at % old.length) + cut),
          code,
        )
        const result = decodeLink(text)
        expect(result.ok ? result.value.document : document).toEqual(document)
      }),
      { seed: 2, numRuns: 1000 },
    )
  })

  test('nor on mutated data under a good checksum', () => {
    const data = deflate(
      joinTexts(['{"title":"t","options":{"seed":1}}', 'sleep 1', 'a.yaml', 'kind: Node']),
      joinTexts(DICTIONARY_V1),
    )
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(data.length - 1), fc.nat(255)), { maxLength: 3 }), (edits) => {
        const mutated = data.slice()
        for (const [at, byte] of edits) mutated[at] = byte
        const result = decodeLink(seal(mutated))
        expect(result.ok ? result.value.document.title : result.problem.message).toEqual(expect.any(String))
      }),
      { seed: 3, numRuns: 1000 },
    )
  })
})

test.each([
  ['', { kind: 'none' }],
  ['https://example.com/lab/', { kind: 'none' }],
  ['#lesson=spot-pool', { kind: 'lesson', id: 'spot-pool' }],
  [linkTo('https://example.com/lab/#old', code), { kind: 'scenario', code }],
  [code, { kind: 'scenario', code }],
])('the fragment of %s', (link, fragment) => expect(readFragment(link)).toEqual(fragment))
