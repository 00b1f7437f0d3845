import type { Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'

/** Writes sw.js, which keeps the whole site. `src/ui/offline` registers it. */
export function offline(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    manifest: false,
    workbox: {
      globPatterns: ['**/*.{html,js,css,svg,png,woff2,ttf,json}'],
      maximumFileSizeToCacheInBytes: 16 * 1024 * 1024,
      inlineWorkboxRuntime: true,
      // The first visit goes on working when the network drops.
      clientsClaim: true,
      // An update waits until every tab is closed: a page in use still needs its own release's lazy files.
      skipWaiting: false,
      // An embed's options are in its query string.
      ignoreURLParametersMatching: [/.*/],
      // Other pages may live under the same path.
      navigateFallback: null,
    },
  })
}
