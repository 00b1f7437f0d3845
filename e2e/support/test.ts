import { test as base, expect } from '@playwright/test'
import { App } from './app.ts'
import { serveSite } from './site.ts'

export { expect }

export const test = base.extend<{ app: App }, { siteUrl: string }>({
  siteUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
    async ({}, provide) => {
      const site = await serveSite()
      await provide(site.url)
      await site.close()
    },
    { scope: 'worker' },
  ],
  baseURL: ({ siteUrl }, provide) => provide(siteUrl),
  page: async ({ page }, provide) => {
    const errors: string[] = []
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
    await provide(page)
    expect(errors, 'errors that the page threw').toEqual([])
  },
  app: ({ page }, provide) => provide(new App(page)),
})
