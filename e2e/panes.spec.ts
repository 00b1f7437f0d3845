import { readFileSync } from 'node:fs'
import { node } from './support/manifests.ts'
import { expect, test } from './support/test.ts'

test('panes come back from a talk at the size that they were given', async ({ app, page }) => {
  await app.open({ files: { 'nodes.yaml': node('node-1') } })
  const divider = page.getByRole('separator', { name: 'Resize the editor' })
  await expect(divider).toHaveAttribute('aria-valuenow', '27')
  await divider.press('ArrowRight')
  await expect(divider).toHaveAttribute('aria-valuenow', '32')

  await page.getByRole('button', { name: 'Present' }).click()
  await expect(page.getByRole('main', { name: 'Presentation' })).toContainText('node-1')
  await page.keyboard.press('Escape')
  await expect(divider).toHaveAttribute('aria-valuenow', '32')
})

test("in a small window, a paste's note and its warning leave the editor room for its text", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 })
  await app.open({ files: { 'cluster.yaml': '' } })
  await app.paste(readFileSync(new URL('../conformance/pastes/describe/terminal.txt', import.meta.url), 'utf8'))
  const note = app.editor.getByRole('region', { name: 'About the paste' })
  const warnings = app.editor.getByRole('button', { name: '1 warning' })
  await expect(note).toBeVisible()
  await expect(warnings).toHaveAttribute('aria-expanded', 'false')
  const lineHeight = 20
  expect((await app.editor.getByRole('tabpanel').boundingBox()).height).toBeGreaterThanOrEqual(12 * lineHeight)

  await note.getByRole('button', { name: 'Dismiss' }).click()
  await expect(warnings).toHaveAttribute('aria-expanded', 'true')
})
