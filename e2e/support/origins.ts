import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { FrameLocator, Page } from '@playwright/test'
import { test as base } from './test.ts'

async function listen(respond: RequestListener): Promise<{ port: number; close: () => void }> {
  const server = createServer(respond).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const close = (): void => {
    server.close()
    server.closeAllConnections()
  }
  return { port: (server.address() as AddressInfo).port, close }
}

/** Someone else's page. The site is at 127.0.0.1 and this is at localhost, so the browser keeps them apart. */
interface Blog {
  /** Shows `html` as the page's body, and gives its first frame. */
  publish(html: string, page?: Page): Promise<FrameLocator>
}

/** The site, on a host that a test can watch, update and switch off. */
interface Mirror {
  url: string
  requests: { path: string; at: number; body: Buffer }[]
  /** From now on it serves another service worker, as it would after a release. */
  release(): void
  close(): void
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
    const requests: Mirror['requests'] = []
    let mark = ''
    const { port, close } = await listen(({ url: path = '' }, response) => {
      const at = Date.now()
      void fetch(new URL(siteUrl).origin + path).then(async (original) => {
        const body = Buffer.from(await original.arrayBuffer())
        requests.push({ path, at, body })
        response.writeHead(original.status, { 'Content-Type': original.headers.get('Content-Type') ?? '' })
        response.end(path.endsWith('/sw.js') ? body.toString() + mark : body)
      })
    })
    const url = `http://127.0.0.1:${port}${new URL(siteUrl).pathname}`
    await provide({ url, requests, release: () => (mark += '\n// A new release.'), close })
    close()
  },
})
