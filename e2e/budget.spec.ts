import { encodeLink } from '../src/share/link.ts'
import { test } from './support/origins.ts'
import { scriptBeforeBoard } from './support/script-bytes.ts'
import { TALK } from './support/sharing.ts'
import { expect } from './support/test.ts'

const link = encodeLink(TALK, { playhead: { step: 3, time: Infinity }, selection: null })

const VISITS = [
  { visit: 'a first visit', path: '', budget: 300_000 },
  { visit: 'a link', path: `#${link}`, budget: 300_000 },
  { visit: 'a lesson', path: '#lesson=silent-node', budget: 300_000 },
  { visit: 'an embed', path: `embed.html?yaml=editable#${link}`, budget: 250_000 },
]

for (const { visit, path, budget } of VISITS) {
  test(`${visit} loads at most ${budget / 1000} kB of gzipped script before the board shows`, async ({
    page,
    mirror,
  }) => {
    const sizes = await scriptBeforeBoard(page, mirror, path)
    const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0)
    const listing = sizes.toSorted((a, b) => b.bytes - a.bytes).map((size) => `${size.bytes} ${size.path}`)
    console.log(`${visit}: ${total} bytes in ${sizes.length} scripts`)
    expect(sizes.map((size) => size.path)).toContain(new URL(page.workers()[0].url()).pathname)
    expect(total, listing.join('\n')).toBeLessThanOrEqual(budget)
  })
}
