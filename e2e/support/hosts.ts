import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'

export async function listen(respond: RequestListener): Promise<{ port: number; close: () => void }> {
  const server = createServer(respond).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const close = (): void => {
    server.close()
    server.closeAllConnections()
  }
  return { port: (server.address() as AddressInfo).port, close }
}

/** The site, on a host that a test can watch, update and switch off. */
export interface Mirror {
  url: string
  requests: { path: string; at: number; body: Buffer }[]
  /** From now on it serves another service worker, as it would after a release. */
  release(): void
  close(): void
}

export async function startMirror(siteUrl: string): Promise<Mirror> {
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
  return { url, requests, release: () => (mark += '\n// A new release.'), close }
}
