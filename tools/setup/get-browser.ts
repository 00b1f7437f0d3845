import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { findBrowser } from '../../e2e/support/browser.ts'

const ADVICE = `The browser tests need Chromium or Chrome, and none could be installed. Do one of these:
  - install it, so that it is on PATH (on Debian: sudo apt-get install chromium)
  - set TAINTLAB_BROWSER to the full path of its program
  - run: npx playwright install --with-deps chromium`

const hasBrowser = (): boolean => existsSync(findBrowser() ?? chromium.executablePath())

function install(command: string): void {
  console.log(`No Chromium or Chrome was found. Running: ${command}`)
  spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
}

if (process.env.TAINTLAB_BROWSER && !hasBrowser()) {
  console.error(`TAINTLAB_BROWSER names ${process.env.TAINTLAB_BROWSER}, and there is no such file.`)
  process.exit(1)
}
if (!hasBrowser() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  install('apt-get update -qq && apt-get install -qq -y --no-install-recommends chromium fonts-dejavu-core')
}
if (!hasBrowser()) install('npx playwright install chromium')
if (!hasBrowser()) {
  console.error(ADVICE)
  process.exit(1)
}
