import { shellQuote } from '../../commands/quote.ts'
import { splitWords } from '../../commands/words.ts'
import { editObject } from '../../manifests/edit.ts'
import { applySplices, STEPS_FILE } from '../../manifests/splice.ts'
import { parseValue } from '../../manifests/yaml.ts'
import { privateFieldsOf, type Placeholders, type PrivateKind } from './fields.ts'

/** A comment, or one shell word as it was typed. */
const TOKEN = /#.*|(?:'[^']*'|"(?:\\[^]|[^"\\])*"|\\.|[^\s\\])+/g
const FLAG = /^(--[\w-]+=|-[ep]=?(?=.))?([^]*)$/

type Report = (kind: PrivateKind, name: string) => void

/** Rewrites only the words that hold a private value, so that comments and line breaks stay. */
export function stripCommand(command: string, placeholders: Placeholders, report: Report): string {
  const makesSecret = /\bcreate\s+secret\b/.test(command)
  const setsEnv = /\bset\s+env\b/.test(command)

  function stripValue(flag: string, value: string): string {
    if (flag === '-p' || flag === '--patch') return stripPatch(value, placeholders, report)
    const isSecret = makesSecret && (flag === '--from-literal' || flag === '--docker-password')
    if (!isSecret && flag !== '--env' && !(setsEnv && flag !== '-l' && flag !== '--selector')) return value
    const split = flag === '--docker-password' ? 0 : value.indexOf('=') + 1
    if (split === 0 && !isSecret) return value
    const stripped = value.slice(0, split) + placeholders.for(value.slice(split))
    if (stripped !== value) report(isSecret ? 'secret' : 'env', split > 0 ? value.slice(0, split - 1) : flag)
    return stripped
  }

  let previous = ''
  return command.replace(TOKEN, (token) => {
    const word = splitWords(token).stages[0]?.[0]
    if (word === undefined) return token
    const [, attached = '', value = ''] = FLAG.exec(word) ?? []
    const stripped = stripValue(attached ? attached.replace(/=$/, '') : previous, value)
    previous = word
    return stripped === value ? token : attached + shellQuote(stripped)
  })
}

function stripPatch(patch: string, placeholders: Placeholders, report: Report): string {
  const parsed = parseValue(patch)
  const fields = 'value' in parsed ? privateFieldsOf(parsed.value, placeholders) : null
  if (fields ? fields.length === 0 : !/\benv\b/.test(patch)) return patch
  const origin = { file: STEPS_FILE, start: 0, end: patch.length, path: [] }
  const splices =
    fields &&
    editObject(
      patch,
      origin,
      fields.map(({ edit }) => edit),
    )
  if (!splices) report('unreadable', 'a patch')
  else for (const { kind, name } of fields) report(kind, name)
  return splices ? applySplices(patch, splices) : '{}'
}
