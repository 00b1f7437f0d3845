import { encodeLink } from '../../src/share/link.ts'
import { drag } from '../support/gestures.ts'
import { test } from '../support/origins.ts'
import { podsOn, TALK, waitingPods } from '../support/sharing.ts'
import { expect } from '../support/test.ts'

test.use({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'allow' })

test('a speaker gives a five-step talk by keyboard with no network, takes a question and returns', async ({
  app,
  page,
  context,
  mirror,
}) => {
  await page.goto(mirror.url)
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 })
  mirror.close()
  await context.setOffline(true)
  await page.goto('about:blank')
  await page.goto(`${mirror.url}#${encodeLink(TALK)}`)
  await expect(app.editor.locator('.monaco-editor')).toBeVisible()

  const { keyboard } = page
  const caption = page.getByRole('heading', { level: 1 })
  const terminal = page.getByRole('region', { name: 'Command and output' })
  await page.getByRole('button', { name: 'Present' }).press('Enter')
  await expect(caption).toHaveText('Everything runs on node-1.')
  await expect(podsOn(page, 'node-1')).toHaveCount(3)
  await expect(page.getByText('Works offline')).toBeVisible()
  await page.waitForFunction(() => document.fullscreenElement)

  await keyboard.press('ArrowRight')
  await expect(caption).toHaveText('NoExecute evicts web at once.')
  await expect(terminal).toContainText('node/node-1 tainted')
  await expect(podsOn(page, 'node-1')).toHaveText([/patient/])

  await keyboard.press('PageDown')
  await expect(page.getByRole('timer')).toHaveText('2:00')
  await expect(podsOn(page, 'node-1')).toHaveCount(0)

  await keyboard.press('Space')
  await expect(terminal).toContainText(/web-\S+ +0\/1 +Pending/)
  await app.expectAccessible()

  await keyboard.press('/')
  await expect(page.getByRole('combobox')).toBeFocused()
  await keyboard.type('kubectl taint nodes node-1 maintenance-')
  await keyboard.press('Enter')
  await expect(caption).toHaveText('Off script')
  await expect(terminal).toContainText('node/node-1 untainted')
  await expect(podsOn(page, 'node-1')).toHaveCount(2)

  await keyboard.press('Escape')
  await expect(caption).toHaveText('Both web pods wait.')
  await expect(page.getByText('Step 3 of 5')).toBeVisible()
  await expect(waitingPods(page)).toHaveCount(2)

  await drag(page.locator('[data-node="gpu-1"]').getByText('gpu=true'), waitingPods(page).first())
  await expect(podsOn(page, 'gpu-1')).toHaveCount(2)
  await keyboard.press('r')
  await expect(waitingPods(page)).toHaveCount(2)

  await keyboard.press('ArrowRight')
  await keyboard.press('ArrowRight')
  await expect(caption).toHaveText('Nothing moves back.')
  await expect(podsOn(page, 'gpu-1')).toHaveCount(2)
  await keyboard.press('PageUp')
  await expect(caption).toHaveText('Open the GPU node.')

  await keyboard.press('Escape')
  await expect(page.getByRole('button', { name: 'Present' })).toBeFocused()
  expect(await app.text('steps.sh')).toBe(TALK.steps)
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('scenario')))).toEqual([])

  await page.goto(`${mirror.url}embed.html?step=1#${encodeLink(TALK)}`)
  await expect(waitingPods(page)).toHaveCount(2)
})
