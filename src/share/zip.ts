import { strToU8, unzipSync, zipSync, type UnzipFileInfo } from 'fflate'
import { LIMITS } from '../kube/limits.ts'
import { decodeText } from '../manifests/decode.ts'
import { STEPS_FILE } from '../manifests/splice.ts'
import type { ScenarioDocument } from './document.ts'
import { isScenarioFile, readFolder, SETTINGS_FILE, slugOf, writeFolder } from './folder.ts'
import { fail, type Outcome } from './outcome.ts'
import { MAX_FILES, tooLarge } from './restore.ts'
import { ZIP_README } from './zip-readme.ts'

export function writeZip(document: ScenarioDocument): Uint8Array<ArrayBuffer> {
  const root = slugOf(document.title)
  const entries = Object.entries({ ...writeFolder(document), 'README.md': ZIP_README })
  return zipSync(Object.fromEntries(entries.map(([name, text]) => [`${root}/${name}`, strToU8(text)])))
}

/** Never throws. */
export function readZip(zip: Uint8Array, zipName: string): Outcome<ScenarioDocument> {
  try {
    const entries = listEntries(zip)
    const root = rootOf(entries.map(({ name }) => name))
    const belongs = ({ name }: UnzipFileInfo): boolean =>
      name.startsWith(root) && isScenarioFile(name.slice(root.length))
    const wanted = entries.filter(belongs)
    if (wanted.length === 0) return fail('damaged', `${zipName} holds no manifests and no ${STEPS_FILE}.`)
    // An entry is never unpacked past the size that it declares.
    const size = wanted.reduce((sum, entry) => sum + Math.max(entry.size, entry.originalSize), 0)
    if (size > LIMITS.textBytes || wanted.length > MAX_FILES + 2) return tooLarge(zipName)
    const files = Object.entries(unzipSync(zip, { filter: belongs }))
    const folder = Object.fromEntries(files.map(([name, bytes]) => [name.slice(root.length), decodeText(bytes)]))
    return readFolder(folder, zipName.replace(/\.zip$/i, ''))
  } catch {
    return fail('damaged', `${zipName} is damaged or is not a zip. Download it again.`)
  }
}

/** Far more than any scenario's zip. A damaged one can claim billions. */
const MAX_ENTRIES = 100_000

function listEntries(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = []
  unzipSync(zip, {
    filter: (entry) => {
      if (entries.push(entry) > MAX_ENTRIES) throw new RangeError('Too many entries')
      return false
    },
  })
  return entries
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)

/** The folder with the script or the settings, or else the one that holds every manifest. */
function rootOf(paths: string[]): string {
  const known = paths.filter(
    (path) => !path.startsWith('__MACOSX/') && isScenarioFile(path.slice(folderOf(path).length)),
  )
  const marked = known.filter((path) => [STEPS_FILE, SETTINGS_FILE].includes(path.slice(folderOf(path).length)))
  if (marked.length > 0) return marked.map(folderOf).reduce((a, b) => (b.length < a.length ? b : a))
  let root = folderOf(known[0] ?? '')
  for (const path of known) while (!path.startsWith(root)) root = folderOf(root.slice(0, -1))
  return root
}
