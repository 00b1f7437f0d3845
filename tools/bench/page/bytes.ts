import { startMirror } from '../../../e2e/support/hosts.ts'
import { BUDGET_BYTES, scriptBeforeBoard } from '../../../e2e/support/script-bytes.ts'
import type { Row } from '../row.ts'
import { filesFor, linkTo, type Size, type Stage } from './bench-page.ts'

const BUDGETS = [
  { what: 'playground', path: '', kilobytes: BUDGET_BYTES.playground / 1000 },
  { what: 'embed', path: 'embed.html', kilobytes: BUDGET_BYTES.embed / 1000 },
]

export async function byteRows({ browser, siteUrl }: Stage, size: Size): Promise<Row[]> {
  const mirror = await startMirror(siteUrl)
  const rows: Row[] = []
  try {
    for (const { what, path, kilobytes } of BUDGETS) {
      const page = await browser.newPage({ serviceWorkers: 'block' })
      const scripts = await scriptBeforeBoard(page, mirror, path + linkTo({ files: filesFor(size) }))
      await page.close()
      const total = scripts.reduce((sum, { bytes }) => sum + bytes, 0) / 1000
      rows.push({
        measure: `Script before the board shows, worker included, gzipped: the ${what}`,
        reach: `${kilobytes} kB`,
        figure: `${total.toFixed(0)} kB`,
        met: total <= kilobytes,
      })
    }
    return rows
  } finally {
    mirror.close()
  }
}
