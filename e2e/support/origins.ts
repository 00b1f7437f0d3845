import type { FrameLocator, Page } from '@playwright/test'
import { listen, type Mirror, startMirror } from './hosts.ts'
import { test as base } from './test.ts'

/** Someone else's page. The site is at 127.0.0.1 and this is at localhost, so the browser keeps them apart. */
interface Blog {
  /** Shows `html` as the page's body, and gives its first frame. */
  publish(html: string, page?: Page): Promise<FrameLocator>
}

export const test = base.extend<{ blog: Blog; mirror: Mirror }>({
  blog: async ({ page }, provide) => {
    let body = ''
    const { port, close } = await listen((_, response) => {
      response.setHeader('Content-Type', 'text/html; charset=utf-8')
      response.end(
        `<!doctype html><html lang="en"><title>A blog</title><meta name="viewport" content="width=device-width">` +
          `<body style="margin:0"><main>${body}</main>`,
      )
    })
    await provide({
      async publish(html, reader = page) {
        body = html
        await reader.goto(`http://localhost:${port}/`)
        return reader.frameLocator('iframe').first()
      },
    })
    close()
  },

  mirror: async ({ siteUrl }, provide) => {
    const mirror = await startMirror(siteUrl)
    await provide(mirror)
    mirror.close()
  },
})
