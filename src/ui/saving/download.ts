import { slugOf } from '../../share/folder.ts'
import { download } from '../parts/download.ts'
import { usePlayground } from '../store/state.ts'

/** Saves a file that is named after the open scenario. */
export function downloadAs(extension: string, content: Blob): void {
  download(`${slugOf(usePlayground.getState().document.title)}.${extension}`, content)
}
