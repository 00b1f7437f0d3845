import { createHash } from 'node:crypto'
import { decodeLink, encodeLink } from '../src/share/link.ts'
import { App } from './support/app.ts'
import { documents, node, pod } from './support/manifests.ts'
import { openShare, podsOn, sharedText, TALK, waitingPods } from './support/sharing.ts'
import { expect, test } from './support/test.ts'

test('a link opens in a clean profile at the same step, with the same pods and selection', async ({
  app,
  page,
  browser,
}) => {
  await app.open(TALK, { playhead: { step: 3, time: Infinity }, selection: null })
  await waitingPods(page).first().click()
  const names = await waitingPods(page).evaluateAll((chips) => chips.map((chip) => chip.dataset.pod))
  const dialog = await openShare(page)
  const link = await sharedText(dialog, 'Link')
  expect(await sharedText(dialog, 'Markdown')).toBe(`[Maintenance](${link})`)
  await expect(dialog).not.toContainText('cut links')
  await app.expectAccessible()

  const reader = new App(await browser.newPage())
  await reader.page.goto(link)
  await expect(reader.page).toHaveTitle('Maintenance · Taintlab')
  await expect(reader.chips(names[0], reader.tray)).toHaveAttribute('aria-current', 'true')
  await expect(reader.chips(names[1], reader.tray)).toBeVisible()
  await reader.page.close()
})

test('a cut-off, damaged or newer link says so, and shows no demo', async ({ app, page }) => {
  const code = encodeLink(TALK)
  const cases = [
    [code.slice(0, -30), 'Part of the link is missing', /30 of its \d+ characters did not arrive/],
    [`${code.slice(0, 20)}AAAA${code.slice(24)}`, 'The link cannot be read', /damaged/],
    [`v2${code.slice(2)}`, 'The link needs a newer Taintlab', /format 2/],
    ['lesson=no-such-lesson', 'The link cannot be read', /no lesson "no-such-lesson"/],
  ] as const
  for (const [fragment, name, words] of cases) {
    await page.goto('about:blank')
    await page.goto(`./#${fragment}`)
    await expect(page.getByRole('dialog', { name })).toContainText(words)
    await expect(page).toHaveTitle('Untitled scenario · Taintlab')
  }
  await app.expectAccessible()

  await page.goto(`./#${code}`)
  await expect(podsOn(page, 'gpu-1')).toHaveCount(2)
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('private values are pointed out and left out, unless the author keeps them', async ({ app, page }) => {
  const secret = 'apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\nstringData:\n  password: hunter2\n'
  const env = '      env:\n        # Ask Ops for it.\n        - { name: TOKEN, value: hunter3 }\n'
  const files = { 'all.yaml': documents(node('node-1'), secret, pod('web', env)) }
  await app.open({ files })
  const dialog = await openShare(page)
  const shared = async () => decodeLink((await sharedText(dialog, 'Link')).split('#')[1]).value.document.files

  await dialog.getByText('This scenario holds 1 Secret value and 1 env value.').click()
  await expect(dialog.getByRole('listitem')).toHaveText([/password in Secret\/db/, /TOKEN in Pod\/web/])
  expect((await shared())['all.yaml']).toBe(files['all.yaml'].replace('hunter2', '""').replace('hunter3', 'redacted-1'))

  await dialog.getByRole('checkbox', { name: 'Share a copy without private values' }).uncheck()
  await expect.poll(shared).toEqual(files)
})

test('the dialog warns of a link above 2,000 characters', async ({ app, page }) => {
  const noise = createHash('shake256', { outputLength: 1500 }).digest('base64')
  await app.open({ files: { 'nodes.yaml': `# ${noise}\n${node('node-1')}` } })
  await expect(await openShare(page)).toContainText('cut links above 2,000 characters')
})
