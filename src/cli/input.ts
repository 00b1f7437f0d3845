import { parse } from 'node:path'
import { STEPS_FILE } from '../manifests/splice.ts'
import { UNTITLED, type ScenarioDocument, type ViewState } from '../share/document.ts'
import { EXIT, Stop, type Host } from './command.ts'
import { Sources, type Source } from './sources.ts'

export interface Input {
  document: ScenarioDocument
  view: ViewState | undefined
  /** Where a file of the scenario came from, as the user would write it. */
  pathOf: (name: string) => string
}

export const PATHS_HELP = `A PATH is a folder, a file of manifests or kubectl output, a script (*.sh), a zip,
a share link, or - for standard input. Several make one scenario.`

/** One scenario from all the PATHs. A file keeps its own name, by which steps know it, unless another has it. */
export async function readInput(paths: readonly string[], host: Host): Promise<Input> {
  if (!paths.length)
    throw new Stop(EXIT.wrongCall, 'Name a folder, files, a zip or a share link, or - for standard input.')
  const opener = new Sources(host)
  const sources: Source[] = []
  for (const path of new Set(paths)) sources.push(await opener.open(path))

  const files = new Map<string, string>()
  const origins = new Map<string, string>()
  for (const source of sources) {
    for (const [name, text] of Object.entries(source.files ?? {})) {
      const origin = source.pathOf(name)
      let free = files.has(name) ? origin : name
      while (files.has(free)) free = `_${free}`
      files.set(free, text)
      origins.set(free, origin)
    }
  }

  const [script, rival] = sources.filter(({ steps }) => steps)
  if (script && rival) {
    const both = `${script.pathOf(STEPS_FILE)} and ${rival.pathOf(STEPS_FILE)}`
    throw new Stop(EXIT.wrongCall, `A scenario has one script, but there are two: ${both}. Leave one out.`)
  }
  if (script) origins.set(STEPS_FILE, script.pathOf(STEPS_FILE))

  const [firstName] = files.keys()
  const [only] = sources.length === 1 ? sources : []
  const document: ScenarioDocument = {
    title: sources.find(({ title }) => title)?.title ?? (firstName ? parse(firstName).name : UNTITLED),
    files: Object.fromEntries(files),
    steps: script?.steps ?? '',
    options: Object.fromEntries(sources.flatMap(({ options }) => Object.entries(options ?? {}))),
    ...(only?.lesson && { lesson: only.lesson }),
  }
  return { document, view: only?.view, pathOf: (name) => origins.get(name) ?? name }
}
