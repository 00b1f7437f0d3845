import { test } from './support/origins.ts'
import { expect } from './support/test.ts'

test.use({ serviceWorkers: 'allow' })

test('an update is announced, and waits until the page is closed', async ({ page, mirror }) => {
  await page.goto(mirror.url)
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 })
  await expect(page.getByText('newer Taintlab')).toBeHidden()
  await page.evaluate(() => (window.firstWorker = navigator.serviceWorker.controller))

  mirror.release()
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update())
  await expect(page.getByText('A newer Taintlab has been fetched')).toBeVisible()
  expect(await page.evaluate(() => window.firstWorker === navigator.serviceWorker.controller)).toBe(true)

  await expect(async () => {
    await page.goto('about:blank')
    await page.goto(mirror.url)
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting === null)).toBe(true)
  }).toPass()
})
