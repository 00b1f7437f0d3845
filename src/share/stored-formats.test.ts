import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { readFolder, slugOf, writeFolder } from './folder.ts'
import { readSaved, readSavedHeading, writeLargeHeading, writeSaved } from './saved.ts'
import { readZip, writeZip } from './zip.ts'

const document = {
  title: 'Spot pool / 日本語',
  files: { 'nodes.yaml': 'kind: Node\n', 'apps/web.json': '{}' },
  steps: 'sleep 1\n',
  options: { seed: 3 },
}
const zipOf = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])))
const open = (zip) => readZip(zip, 'demo.zip')

describe('a folder', () => {
  test('gives back its document', () => expect(readFolder(writeFolder(document), 'other').value).toEqual(document))

  test('needs no settings, and leaves out what is no manifest', () => {
    const folder = { 'a.yml': 'a', 'README.md': '', 'expected.json': '', '.hidden.yaml': '' }
    expect(readFolder(folder, 'demo').value).toEqual({ title: 'demo', files: { 'a.yml': 'a' }, steps: '', options: {} })
  })

  test.each([
    ['{', 'damaged', 'must be a JSON object'],
    ['[]', 'damaged', 'must be a JSON object'],
    ['{"version":2,"anything":1}', 'newer', 'format 2'],
    ['{"option":{}}', 'damaged', '"option"'],
    ['{"options":{"seed":"1"}}', 'damaged', '"options.seed"'],
    ['{"options":{"sead":1}}', 'newer', '"options.sead"'],
  ])('with the settings %s is refused', (text, reason, words) => {
    expect(readFolder({ 'taintlab.json': text }, 'demo').problem).toEqual({
      reason,
      message: expect.stringContaining(words),
    })
  })

  test('keeps every text, under names that stay inside it', () => {
    const names = [
      '../up.yaml',
      '/etc/x.yaml',
      'C:\\x.yaml',
      '__proto__',
      'taintlab.json',
      'a',
      'a.yaml',
      '.git/config',
    ]
    const folder = writeFolder({ ...document, files: Object.fromEntries(names.map((name) => [name, name])) })
    expect(Object.keys(folder).filter((name) => /^\/|\.\.|[\\:]/.test(name))).toEqual([])
    const { files } = readFolder(folder, 'demo').value
    expect(new Set(Object.values(files))).toEqual(new Set(names))
    expect(files['a.yaml']).toBe('a.yaml')
  })

  test.each([
    ['Spot pool / 日本語', 'spot-pool-日本語'],
    ['../..', 'scenario'],
  ])('for %s is named %s', (title, slug) => {
    expect(slugOf(title)).toBe(slug)
  })
})

describe('a zip', () => {
  test('gives back its document, and says how to try it on a real cluster', () => {
    const zip = writeZip(document)
    expect(open(zip).value).toEqual(document)
    expect(strFromU8(unzipSync(zip)['spot-pool-日本語/README.md'])).toMatch(/KWOK[^]*kind/)
  })

  test.each([
    [{ 'a.yaml': 'a' }, ['a.yaml']],
    [{ 'x/y/a.yaml': 'a', 'x/y/z/b.yaml': 'b', '__MACOSX/x/y/._a.yaml': '' }, ['a.yaml', 'z/b.yaml']],
    [{ 'repo/ci.yaml': '', 'repo/demo/steps.sh': '', 'repo/demo/a.yaml': 'a' }, ['a.yaml']],
  ])('made by another tool is read from its scenario folder (%#)', (files, names) => {
    expect(Object.keys(open(zipOf(files)).value.files)).toEqual(names)
  })

  test('that is no scenario, is cut off or is too large says so', () => {
    expect(open(zipOf({ 'photo.png': '' })).problem.message).toContain('no manifests')
    expect(open(writeZip(document).slice(0, 200)).problem.message).toContain('damaged')
    expect(open(zipSync({ 'a.yaml': new Uint8Array(65 * 2 ** 20) }, { level: 1 })).problem.reason).toBe('too-large')
  })

  test('that is mutated never throws', () => {
    const zip = zipOf({ 'a.yaml': 'kind: Node\n'.repeat(9), 'steps.sh': 'sleep 1' })
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { maxLength: 5 }), (edits) => {
        const mutated = zip.slice()
        for (const [at, byte] of edits) mutated[at] = byte
        const result = open(mutated)
        expect(result.ok ? result.value.title : result.problem.message).toContain('demo')
      }),
      { seed: 4, numRuns: 500 },
    )
  })
})

describe('saved work', () => {
  const write = { savedAt: 5, stamp: 's' }

  test('gives back its document', () => expect(readSaved(writeSaved(document, write)).value).toEqual(document))

  test('in format 1 is read for ever', () => {
    const text =
      '{"version":1,"savedAt":5,"stamp":"s","title":"T","files":{"__proto__":"a"},"steps":"sleep 1","options":{"seed":2},"lesson":"x"}'
    const { files, ...rest } = readSaved(text).value
    expect(Object.entries(files)).toEqual([['__proto__', 'a']])
    expect(rest).toEqual({ title: 'T', steps: 'sleep 1', options: { seed: 2 }, lesson: 'x' })
  })

  test('from a later release is listed, and not opened', () => {
    const text = '{"version":2,"savedAt":5,"stamp":"s","title":"T"}'
    expect(readSavedHeading(text).title).toBe('T')
    expect(readSaved(text).problem.reason).toBe('newer')
  })

  test('that is large is listed by a heading', () => {
    expect(readSavedHeading(writeLargeHeading('T', write))).toEqual({ version: 1, title: 'T', large: true, ...write })
  })

  test.each(['', '{', 'null', '{"version":1,"savedAt":5,"stamp":"s","title":"T","files":[]}'])(
    'as %s is damaged',
    (text) => {
      expect(readSaved(text).problem.reason).toBe('damaged')
    },
  )
})
