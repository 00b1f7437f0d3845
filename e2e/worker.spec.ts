import { node, pod } from './support/manifests.ts'
import { expect, test } from './support/test.ts'

const SCENARIO = { files: { 'nodes.yaml': node('node-1'), 'pods.yaml': pod('web') } }

const FAULTS = [
  { fault: 'crashes', script: 'setTimeout(() => { throw new Error("out of order") })', says: /crashed.*out of order/ },
  { fault: 'hangs', script: 'setTimeout(() => { for (;;); })', says: /gave no answer/ },
]

for (const { fault, script, says } of FAULTS) {
  test(`a worker that ${fault} is replaced, and the page says so`, async ({ app, page }) => {
    await page.clock.install()
    await app.open(SCENARIO)
    await expect(app.chips('web', app.card('node-1'))).toBeVisible()
    page.removeAllListeners('pageerror')

    await page.workers()[0]?.evaluate(script)
    if (fault === 'hangs') {
      await app.chips('web').click()
      await page.clock.runFor(30_000)
    }
    await expect(page.getByText(says)).toBeVisible()

    await app.focusEnd('nodes.yaml')
    await app.paste(`---\n${node('node-2')}`)
    await expect(app.card('node-2')).toBeVisible()
    await expect(page.getByText(says)).toBeHidden()
  })
}
