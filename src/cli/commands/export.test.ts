import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, taintlab } from '../testing.ts'

const page = (release) => `<title>Taintlab</title>${release}`
const siteOf = (release) =>
  folderWith({ 'index.html': page(release), 'embed.html': page(release), 'assets/main.js': release })
const read = (...path) => readFileSync(join(...path), 'utf8')

test('the site is written into a new folder, and updated there later', async () => {
  const target = join(folderWith({}), 'public/lab')
  for (const release of ['one', 'two']) {
    expect((await taintlab(['export', target], { site: siteOf(release) })).exitCode).toBe(0)
    expect([read(target, 'index.html'), read(target, 'assets/main.js')]).toEqual([page(release), release])
  }
})

test("somebody else's page is not replaced", async () => {
  const target = folderWith({ 'index.html': 'My blog' })
  expect(await taintlab(['export', target], { site: siteOf('one') })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('index.html exists'),
  })
  expect(read(target, 'index.html')).toBe('My blog')
})

test('a site that is not built says how to build it', async () => {
  const outcome = await taintlab(['export', folderWith({})], { site: folderWith({}) })
  expect(outcome).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('npm run build') })
})
