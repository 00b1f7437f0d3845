import { gzipSync } from 'node:zlib'
import { encodeLink } from '../src/share/link.ts'
import { test } from './support/origins.ts'
import { TALK } from './support/sharing.ts'
import { expect } from './support/test.ts'

const link = encodeLink(TALK, { playhead: { step: 3, time: Infinity }, selection: null })

const VISITS = [
  { visit: 'a first visit', path: '', budget: 300_000 },
  { visit: 'a link', path: `#${link}`, budget: 300_000 },
  { visit: 'an embed', path: `embed.html#${link}`, budget: 250_000 },
]

for (const { visit, path, budget } of VISITS) {
  test(`${visit} loads at most ${budget / 1000} kB of gzipped script before the board shows`, async ({
    page,
    mirror,
  }) => {
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector('[data-node]')) window.boardShownAt ??= Date.now()
      }).observe(document, { childList: true, subtree: true })
    })
    await page.goto(mirror.url + path)
    const shownAt = await (await page.waitForFunction(() => window.boardShownAt)).jsonValue()
    await page.waitForLoadState('networkidle')

    // The server's log has the worker's requests too, and those that were still under way.
    const scripts = mirror.requests.filter((request) => request.path.endsWith('.js') && request.at < shownAt)
    const sizes = scripts.map((script) => ({ path: script.path, bytes: gzipSync(script.body).length }))
    const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0)
    const listing = sizes.toSorted((a, b) => b.bytes - a.bytes).map((size) => `${size.bytes} ${size.path}`)
    console.log(`${visit}: ${total} bytes in ${sizes.length} scripts`)
    expect(sizes.map((size) => size.path)).toContain(new URL(page.workers()[0].url()).pathname)
    expect(total, listing.join('\n')).toBeLessThanOrEqual(budget)
  })
}
