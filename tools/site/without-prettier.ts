import type { Plugin } from 'vite'

const ID = '\0without-prettier'

/** monaco-yaml's worker bundles Prettier, 131 kB gzipped, for a formatter that the editor turns off. */
export function withoutPrettier(): Plugin {
  return {
    name: 'taintlab:without-prettier',
    enforce: 'pre',
    resolveId: { filter: { id: /^prettier\// }, handler: () => ID },
    load: { filter: { id: /^\0without-prettier$/ }, handler: () => 'export const format = (text) => text' },
  }
}
