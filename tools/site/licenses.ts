import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

const PACKAGE_FOLDER = /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/
/** These reach the site through CSS or the service worker, and so are no module of any bundle. */
const UNBUNDLED = ['@fontsource-variable/inter', '@fontsource-variable/jetbrains-mono', 'workbox-core']

function noticeOf(folder: string): string {
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8')
  const { name, version, license } = JSON.parse(manifest) as Record<string, string>
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|thirdpartynotices)/i.test(file))
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim())
  return [`## ${name} ${version} (${license})`, ...texts].join('\n\n')
}

/** Writes licenses.md. Vite's own `build.license` leaves out workers and fonts. */
export function licenses(): { ofWorker: Plugin; ofPage: Plugin } {
  const folders = new Set<string>()
  const ofWorker: Plugin = {
    name: 'taintlab:licenses',
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) for (const folder of PACKAGE_FOLDER.exec(id) ?? []) folders.add(folder)
    },
  }
  const ofPage: Plugin = {
    ...ofWorker,
    generateBundle() {
      for (const name of UNBUNDLED) folders.add(join(this.environment.config.root, 'node_modules', name))
      const notices = [...folders].map(noticeOf).toSorted()
      const source = `${['# Software and fonts that this site includes', ...notices].join('\n\n')}\n`
      this.emitFile({ type: 'asset', fileName: 'licenses.md', source })
    },
  }
  return { ofWorker, ofPage }
}
