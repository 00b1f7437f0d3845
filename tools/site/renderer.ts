import type { Plugin } from 'vite'

const PREFIX = '\0renderer:'
export const REACT_FILES = /node_modules[\\/](react|react-dom|scheduler)[\\/]|renderers[\\/]react\.ts/
export const PREACT_FILES = /node_modules[\\/]preact[\\/]|renderers[\\/]preact\.ts/

/**
 * The playground is drawn by React, and an embed by Preact, which is 55 kB smaller gzipped: with React, an embed and
 * its worker do not fit their budget. Both pages share one build of the components, so each page first loads its file
 * from renderers/, and `import … from 'react'` reads what that file has left. The dev server uses React for both.
 */
export function renderer(): Plugin {
  return {
    name: 'taintlab:renderer',
    apply: 'build',
    enforce: 'pre',
    transformIndexHtml: {
      order: 'pre',
      handler(_, { path }) {
        const src = `/tools/site/renderers/${path.endsWith('/embed.html') ? 'preact' : 'react'}.ts`
        return [{ tag: 'script', attrs: { type: 'module', src }, injectTo: 'head' }]
      },
    },
    resolveId: {
      filter: { id: /^(react|react-dom|react-dom\/client|react\/jsx-runtime)$/ },
      handler: (id, importer = '') => (REACT_FILES.test(importer) ? null : PREFIX + id),
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      handler: (id) => `module.exports = globalThis.taintlabRenderer[${JSON.stringify(id.slice(PREFIX.length))}]`,
    },
  }
}
