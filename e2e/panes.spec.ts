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
