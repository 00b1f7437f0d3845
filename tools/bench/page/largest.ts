import type { Row } from '../row.ts'
import { filesFor, ms, settle, type Size, sizeText, type Stage, withPage } from './bench-page.ts'
import { pan } from './frames.ts'

async function timed(work: () => Promise<unknown>): Promise<string> {
  const started = performance.now()
  await work()
  return `${((performance.now() - started) / 1000).toFixed(1)} s`
}

/** Opens the largest cluster that Kubernetes allows, and uses it. A part that does not work times out. */
export const largestRow = (stage: Stage, size: Size): Promise<Row> =>
  withPage(stage, { files: filesFor(size) }, async (page) => {
    const [card, cancel] = [page.locator('[data-node]').first(), page.getByRole('button', { name: 'Cancel' })]
    let hadProgress = false
    const opening = await timed(async () => {
      await card.or(cancel).first().waitFor()
      hadProgress = (await page.getByRole('progressbar').isVisible()) && (await cancel.isVisible())
      await card.waitFor()
    })
    await settle(page)
    const frame = await pan(page)

    const workload = `app-${size.pods / 20 - 1}-`
    const hit = page.getByRole('option', { name: workload }).first()
    const searching = await timed(async () => {
      await page.getByRole('combobox', { name: 'Search the board' }).fill(workload)
      await hit.waitFor()
    })
    const explaining = await timed(async () => {
      await hit.click()
      await page.getByRole('region', { name: 'Inspector' }).getByRole('heading', { name: workload }).waitFor()
      await page.locator('[data-verdict=here] [data-pod][aria-current]').waitFor()
    })
    return {
      measure: sizeText(size),
      reach: 'opens with a progress bar and Cancel, then pans, searches and explains',
      figure: `opens in ${opening}; pans at ${ms(frame)} a frame; finds a pod in ${searching}; explains it in ${explaining}`,
      met: hadProgress,
    }
  })
