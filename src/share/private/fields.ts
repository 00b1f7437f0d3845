import type { FieldPath } from '../../kube/field-path.ts'
import { entryOf, isRecord } from '../../kube/records.ts'
import type { FieldEdit } from '../../manifests/edit.ts'

export type PrivateKind = 'secret' | 'env' | 'last-applied' | 'unreadable'

export interface PrivateField {
  kind: PrivateKind
  /** The key or the variable. Never its value. */
  name: string
  edit: FieldEdit
}

/** kubectl and other tools keep a copy of the whole object in these. */
export const COPY_ANNOTATION = /last-applied|^kapp\.k14s\.io\/original$|^objectset\.rio\.cattle\.io\/applied$/
/** For text that cannot be parsed. `env: prod` is a label, and no list of variables. */
export const MAY_BE_PRIVATE =
  /\bSecret(List)?\b|\b(?:data|stringData)["']?\s*:|\benv["']?\s*:(?![ \t]*["']?\w)|\/env\b|last-applied|kapp\.k14s|objectset\.rio/
const PLACEHOLDER = /^redacted-(\d+)$/

/** Equal values get equal stand-ins and unequal ones do not, so a change of env still starts a rollout. */
export class Placeholders {
  readonly #numbers = new Map<string, number>()
  #last = 0

  /** `texts` may have been stripped before: their stand-ins are not given out again. */
  constructor(texts: readonly string[]) {
    for (const text of texts) {
      for (const match of text.matchAll(/redacted-(\d{1,9})\b/g)) this.#last = Math.max(this.#last, Number(match[1]))
    }
  }

  for(value: string): string {
    return value === '' || PLACEHOLDER.test(value)
      ? value
      : `redacted-${entryOf(this.#numbers, value, () => ++this.#last)}`
  }
}

/** Looks at any depth, so that custom resources and patches are covered too. A patch does not say that it `isSecret`. */
export function privateFieldsOf(root: unknown, placeholders: Placeholders, isSecret = false): PrivateField[] {
  const fields: PrivateField[] = []

  function takeEnv(entry: unknown, path: FieldPath, key: string, name: unknown): void {
    const old = isRecord(entry) ? entry[key] : undefined
    // The API server rejects a number here, and must still do so in the copy.
    const value = typeof old === 'string' ? placeholders.for(old) : typeof old === 'number' ? 0 : old
    if (value === old) return
    fields.push({
      kind: 'env',
      name: typeof name === 'string' ? name : 'env',
      edit: { op: 'set', path: [...path, key], value },
    })
  }

  function takeEnvEntries(entries: unknown, path: FieldPath): void {
    if (isRecord(entries)) for (const name of Object.keys(entries)) takeEnv(entries, path, name, name)
    if (!Array.isArray(entries)) return
    for (const [index, entry] of entries.entries())
      if (isRecord(entry)) takeEnv(entry, [...path, index], 'value', entry.name)
  }

  function takeSecret(data: unknown, path: FieldPath): void {
    const entries = isRecord(data)
      ? Object.entries(data).map(([name, old]) => ({ name, old, path: [...path, name] }))
      : [{ name: 'data', old: data, path }]
    for (const entry of entries) {
      if (entry.old) fields.push({ kind: 'secret', name: entry.name, edit: { op: 'set', path: entry.path, value: '' } })
    }
  }

  function takeJsonPatch(operation: Record<string, unknown>, path: FieldPath): void {
    const { value } = operation
    if (Array.isArray(value)) takeEnvEntries(value, [...path, 'value'])
    else if (isRecord(value)) takeEnv(value, [...path, 'value'], 'value', value.name)
    else takeEnv(operation, path, 'value', undefined)
  }

  function visit(value: unknown, path: FieldPath): void {
    if (Array.isArray(value)) for (const [index, item] of value.entries()) visit(item, [...path, index])
    if (!isRecord(value)) return
    if (typeof value.path === 'string' && /\/env(\/[\d-]+(\/value)?)?$/.test(value.path)) takeJsonPatch(value, path)
    if (isSecret && typeof value.path === 'string' && /^\/(data|stringData)\b/.test(value.path)) {
      takeSecret(value.value, [...path, 'value'])
    }
    for (const [key, child] of Object.entries(value)) {
      if (key === 'env') takeEnvEntries(child, [...path, key])
      else if ((isSecret || value.kind === 'Secret') && (key === 'data' || key === 'stringData'))
        takeSecret(child, [...path, key])
      else if (path.at(-1) === 'annotations' && COPY_ANNOTATION.test(key)) {
        fields.push({ kind: 'last-applied', name: key, edit: { op: 'remove', path: [...path, key] } })
      } else if (typeof child === 'object') visit(child, [...path, key])
    }
  }

  visit(root, [])
  return fields
}
