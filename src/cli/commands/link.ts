import { counted } from '../../kube/counted.ts'
import { finish } from '../../kube/work.ts'
import { linkTo, LONG_LINK_LENGTH } from '../../share/fragment.ts'
import { encodeLink } from '../../share/link.ts'
import { stripPrivate } from '../../share/private/strip.ts'
import { EXIT, Stop, type Command } from '../command.ts'
import { PATHS_HELP, readInput } from '../input.ts'
import { addressAt, DEFAULT_PORT } from '../site.ts'

const FINDINGS_LISTED = 10

function baseOf(flag: unknown): string {
  if (typeof flag !== 'string') return addressAt(DEFAULT_PORT)
  if (/^https?:\/\//i.test(flag) && URL.canParse(flag)) return new URL(flag).href
  throw new Stop(EXIT.wrongCall, `--base takes an address such as https://example.com/taintlab/, not "${flag}".`)
}

export const link: Command = {
  name: 'link',
  usage: 'taintlab link PATH... [--base URL] [--keep-private]',
  summary: 'Prints the link that holds a scenario.',
  details: `${PATHS_HELP}

  --base URL        The site that the link opens. By default ${addressAt(DEFAULT_PORT)}
  --keep-private    Keep Secret data, env values and last-applied annotations in the link.`,
  flags: { base: { type: 'string' }, 'keep-private': { type: 'boolean' } },
  async run({ paths, flags }, host) {
    const base = baseOf(flags.base)
    const input = await readInput(paths, host)
    const { document, findings } = flags['keep-private']
      ? { document: input.document, findings: [] }
      : finish(stripPrivate(input.document))
    const address = linkTo(base, encodeLink(document, input.view))
    host.print(`${address}\n`)

    if (findings.length) {
      host.warn(`Left out ${counted(findings.length, 'value')} that may be private (--keep-private keeps them):\n`)
      for (const { file, line, what } of findings.slice(0, FINDINGS_LISTED)) {
        host.warn(`  ${input.pathOf(file)}:${line}: ${what}\n`)
      }
      if (findings.length > FINDINGS_LISTED) host.warn(`  and ${findings.length - FINDINGS_LISTED} more\n`)
    }
    if (address.length > LONG_LINK_LENGTH) {
      host.warn(
        `The link has ${counted(address.length, 'character')}. Some chats and mail clients cut one that long.\n`,
      )
    }
    return EXIT.ok
  },
}
