import { fileURLToPath } from 'node:url'
import { preview } from 'vite'

const BUILT_SITE = fileURLToPath(new URL('../../dist/site', import.meta.url))

/** Serves the production build on a free port, under a sub-path as a static host might. */
export async function serveSite(): Promise<{ url: string; close: () => Promise<void> }> {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/some/path/',
    logLevel: 'silent',
    build: { outDir: BUILT_SITE },
    preview: { host: '127.0.0.1', port: 0 },
  })
  const url = server.resolvedUrls?.local[0]
  if (!url) throw new Error('The site is not being served.')
  return { url, close: () => server.close() }
}
