import type { Step } from './script.ts'

/** The files that a `-f` argument names: one file, or the manifests of a folder. */
export function filesAt(path: string, fileNames: readonly string[]): string[] {
  const name = path.replace(/^(\.\/)+/, '').replace(/\/$/, '')
  if (fileNames.includes(name)) return [name]
  const folder = name === '.' || (name === '' && path.startsWith('.')) ? '' : `${name}/`
  return fileNames
    .filter((file) => file.startsWith(folder) && /^[^/]+\.(ya?ml|json)$/.test(file.slice(folder.length)))
    .toSorted()
}

/** The `-f` arguments of an `apply` or `create`, and none for any other step. */
export function appliedPaths({ stages: [words = []] }: Pick<Step, 'stages'>): string[] {
  if (!['kubectl', 'k'].includes(words[0] ?? '') || !words.some((word) => word === 'apply' || word === 'create'))
    return []
  return words.flatMap((word, index) => {
    const match = /^(?:-f=?|--filename(?:=|$))(.*)/.exec(word)
    return match ? (match[1] || words[index + 1] || '').split(',') : []
  })
}

/** The files that steps apply, which the start therefore leaves alone. */
export const filesAppliedBy = (steps: readonly Step[], fileNames: readonly string[]): Set<string> =>
  new Set(steps.flatMap(appliedPaths).flatMap((path) => filesAt(path, fileNames)))
