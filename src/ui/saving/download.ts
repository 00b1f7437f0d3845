import { slugOf } from '../../share/folder.ts'
import { usePlayground } from '../store/state.ts'

const RELEASE_AFTER_MS = 60_000

/** Saves a file that is named after the open scenario. */
export function download(content: Blob, extension: string): void {
  const anchor = document.createElement('a')
  anchor.href = URL.createObjectURL(content)
  anchor.download = `${slugOf(usePlayground.getState().document.title)}.${extension}`
  anchor.click()
  setTimeout(() => URL.revokeObjectURL(anchor.href), RELEASE_AFTER_MS)
}
