import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { EXIT, Stop, type Host } from './command.ts'
import { LOOPBACK } from './static-server.ts'

/** Fixed, because a browser keeps saved scenarios for one address. */
export const DEFAULT_PORT = 8246

export const addressAt = (port: number): string => `http://${LOOPBACK}:${port}/`

export function builtSite({ site }: Host): string {
  if (existsSync(join(site, 'index.html'))) return site
  throw new Stop(EXIT.failed, `The site is missing from ${site}. Run "npm run build", or install Taintlab again.`)
}
