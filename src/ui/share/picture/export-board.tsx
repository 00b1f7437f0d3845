import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { useBoard } from '../../board/state/board-store.ts'
import { StaticBoard } from '../../board/static-board.tsx'
import { downloadAs } from '../../saving/download.ts'
import { notify } from '../../store/notices.ts'
import { usePlayground } from '../../store/state.ts'
import styles from '../share-dialog.module.css'
import { pictureOf, type PictureFormat } from './picture-file.ts'

const CARD_PX = 300

/** Up to four cards in a row, and more only where there are so many that the picture would be a strip. */
const widthFor = (nodeCount: number): number =>
  CARD_PX * Math.max(2, Math.min(nodeCount, 4), Math.min(8, Math.ceil(Math.sqrt(nodeCount))))

/** Draws the whole board as it is at the playhead, however the page's own is panned or zoomed. */
export async function exportBoard(format: PictureFormat): Promise<void> {
  const { view } = useBoard.getState()
  if (!view) return notify({ tone: 'warning', message: 'There is no board to export until the simulation has run.' })
  const host = document.body.appendChild(document.createElement('div'))
  host.className = styles.picture ?? ''
  host.inert = true
  host.style.width = `${widthFor(view.outline.isLarge ? 4 : view.outline.nodeCount)}px`
  const root = createRoot(host)
  try {
    flushSync(() => root.render(<StaticBoard />))
    downloadAs(format, await pictureOf(host, usePlayground.getState().document.title, format))
  } catch (error) {
    notify({ tone: 'error', message: `The picture could not be made (${String(error)}).` })
  } finally {
    root.unmount()
    host.remove()
  }
}
