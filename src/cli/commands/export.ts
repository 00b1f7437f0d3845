import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { cp, mkdir } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { EXIT, Stop, troubleOf, type Command } from '../command.ts'
import { builtSite } from '../site.ts'

const isOurs = (folder: string): boolean =>
  ['index.html', 'embed.html'].every((page) => {
    const path = join(folder, page)
    return existsSync(path) && /<title>[^<]*Taintlab/.test(readFileSync(path, 'utf8'))
  })

export const exportSite: Command = {
  name: 'export',
  usage: 'taintlab export DIR',
  summary: 'Writes the site into a folder, for any static host.',
  details: `The site works under any sub-path. An earlier export in DIR is updated. No other file is
ever replaced, and none is deleted.`,
  flags: {},
  async run({ paths: [folder, ...others] }, host) {
    if (!folder || others.length) throw new Stop(EXIT.wrongCall, 'Name the one folder to write the site into.')
    const site = builtSite(host)
    const names = readdirSync(site, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
    const inTheWay = names
      .map(({ parentPath, name }) => join(folder, relative(site, parentPath), name))
      .find((path) => existsSync(path))
    if (inTheWay && !isOurs(folder)) {
      throw new Stop(EXIT.failed, `${inTheWay} exists, and is not from an earlier export. Name another folder.`)
    }
    try {
      await mkdir(folder, { recursive: true })
      await cp(site, folder, { recursive: true })
    } catch (error) {
      throw new Stop(EXIT.failed, `Cannot write to ${folder}: ${troubleOf(error)}.`)
    }
    host.print(`Wrote the site to ${folder}. Serve that folder from any static host.\n`)
    return EXIT.ok
  },
}
