import { shellQuote } from '../../commands/script/quote.ts'
import { splitWords } from '../../commands/script/words.ts'
import { editObject } from '../../manifests/edit.ts'
import { applySplices, STEPS_FILE } from '../../manifests/splice.ts'
import { parseValue } from '../../manifests/yaml.ts'
import { COPY_ANNOTATION, MAY_BE_PRIVATE, privateFieldsOf, type Placeholders, type PrivateKind } from './fields.ts'

/** A comment, or one shell word as it was typed. */
const TOKEN = /#.*|(?:'[^']*'|"(?:\\[^]|[^"\\])*"|\\.|[^\s\\])+/g
const FLAG = /^(--[\w-]+=|-[ep]=?(?=.))?([^]*)$/
/** JSON, or YAML of several lines, such as `--overrides` takes and `echo` pipes. */
const STRUCTURED = /^\s*[[{]|:[^]*\n/

type Report = (kind: PrivateKind, name: string) => void

/** Rewrites only the words that hold a private value, so that comments and line breaks stay. */
export function stripCommand(command: string, placeholders: Placeholders, report: Report): string {
  const namesSecret = /\ssecrets?[\s/]/.test(command)
  const setsEnv = /\bset\s+env\b/.test(command)

  function kindOf(flag: string, key: string): PrivateKind | undefined {
    if (COPY_ANNOTATION.test(key)) return 'last-applied'
    if (namesSecret && flag === '--from-literal') return 'secret'
    return flag === '--env' || (setsEnv && flag !== '-l' && flag !== '--selector') ? 'env' : undefined
  }

  function replace(kind: PrivateKind, name: string, value: string): string {
    const stripped = placeholders.for(value)
    if (stripped !== value) report(kind, name)
    return stripped
  }

  function stripValue(flag: string, value: string): string {
    if (flag === '--docker-password') return replace('secret', flag, value)
    const key = value.slice(0, Math.max(0, value.indexOf('=')))
    const kind = /^[\w./-]+$/.test(key) && kindOf(flag, key)
    if (kind) return `${key}=${replace(kind, key, value.slice(key.length + 1))}`
    const isStructured = flag === '-p' || flag === '--patch' || STRUCTURED.test(value)
    return isStructured ? stripStructured(value, namesSecret, placeholders, report) : value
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

function stripStructured(text: string, isSecret: boolean, placeholders: Placeholders, report: Report): string {
  const parsed = parseValue(text)
  const fields = 'value' in parsed ? privateFieldsOf(parsed.value, placeholders, isSecret) : null
  if (fields ? fields.length === 0 : !MAY_BE_PRIVATE.test(text)) return text
  const edits = fields?.map(({ edit }) => edit)
  const splices = edits && editObject(text, { file: STEPS_FILE, start: 0, end: text.length, path: [] }, edits)
  if (!fields || !splices) {
    report('unreadable', 'an argument')
    return '{}'
  }
  for (const { kind, name } of fields) report(kind, name)
  return applySplices(text, splices)
}
