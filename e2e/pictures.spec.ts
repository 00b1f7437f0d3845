import { downloadBy, openShare, TALK } from './support/sharing.ts'
import { expect, test } from './support/test.ts'

test('the board at the playhead exports as SVG and as PNG', async ({ app, page }) => {
  await app.open(TALK, { playhead: { step: 1, time: Infinity }, selection: null })
  await expect(app.chips('web-', app.tray)).toHaveCount(2)
  const dialog = await openShare(page, 'Download')
  const svg = await downloadBy(dialog.getByRole('button', { name: 'Download SVG' }))
  const png = await downloadBy(dialog.getByRole('button', { name: 'Download PNG' }))
  expect([svg.name, png.name]).toEqual(['maintenance.svg', 'maintenance.png'])

  await page.goto('about:blank')
  await page.setContent(`${svg.bytes.toString()}<img src="data:image/png;base64,${png.bytes.toString('base64')}">`)
  const words = (await page.locator('svg text').allTextContents()).join('')
  for (const text of ['node-1', 'gpu-1', 'maintenance=true:NoExecute', 'patient', '1:00']) expect(words).toContain(text)

  const { width, colours } = await page.locator('img').evaluate((image) => {
    const context = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d')
    context.drawImage(image, 0, 0)
    const { data } = context.getImageData(0, 0, image.naturalWidth, image.naturalHeight)
    return { width: image.naturalWidth, colours: new Set(new Uint32Array(data.buffer)).size }
  })
  expect(width).toBe(2 * Number(await page.locator('svg').getAttribute('width')))
  expect(colours).toBeGreaterThan(100)
})
