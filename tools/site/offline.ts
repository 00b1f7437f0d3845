import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { generateSW } from 'workbox-build'

/** Writes sw.js, which keeps the whole site. `src/ui/offline` registers it. */
export function offline(): Plugin {
  return {
    name: 'taintlab:offline',
    apply: 'build',
    async writeBundle({ dir = '' }) {
      const { warnings } = await generateSW({
        globDirectory: dir,
        globPatterns: ['**/*'],
        swDest: resolve(dir, 'sw.js'),
        // Their names hold a hash, so the copies that the page has just fetched will do.
        dontCacheBustURLsMatching: /^assets\//,
        maximumFileSizeToCacheInBytes: 16 * 1024 * 1024,
        mode: 'production',
        inlineWorkboxRuntime: true,
        sourcemap: false,
        // The first visit goes on working when the network drops.
        clientsClaim: true,
        // An update waits until every tab is closed: a page in use still needs its own release's lazy files.
        skipWaiting: false,
        // An embed's options are in its query string.
        ignoreURLParametersMatching: [/.*/],
      })
      if (warnings.length > 0) this.error(`The site would not work offline: ${warnings.join(' ')}`)
    },
  }
}
