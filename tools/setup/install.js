// Plain JavaScript, since it runs before anything that could read TypeScript is installed.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

/**
 * @param {string} folder
 * @returns {{ version?: string, devDependencies?: Record<string, string> }}
 */
function manifestIn(folder) {
  const path = `${folder}/package.json`
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {}
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Taintlab needs Node 20.19 or later, and this is ${process.versions.node}.`)
  process.exit(1)
}

const wanted = Object.entries(manifestIn('.').devDependencies ?? {})
if (wanted.some(([name, version]) => manifestIn(`node_modules/${name}`).version !== version)) {
  console.error('Installing dependencies…')
  // The flags undo what a surrounding `npm install --global` or `npm pack --dry-run` passes down.
  const command = 'npm ci --include=dev --ignore-scripts --no-global --no-dry-run --no-audit --no-fund'
  // Standard output stays clean for the caller, which may be `npm pack --json`.
  process.exitCode = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1
}
