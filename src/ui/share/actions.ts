import { Image, PenTool } from 'lucide-react'
import type { Action } from '../actions/action.ts'
import type { PictureFormat } from './picture/picture-file.ts'

export const exportPicture = async (format: PictureFormat): Promise<void> =>
  (await import('./picture/export-board.tsx')).exportBoard(format)

export const paletteActions = (): Action[] => [
  {
    title: 'Export the board as PNG',
    group: 'Files',
    icon: Image,
    keywords: 'picture screenshot',
    run: () => exportPicture('png'),
  },
  {
    title: 'Export the board as SVG',
    group: 'Files',
    icon: PenTool,
    keywords: 'picture vector',
    run: () => exportPicture('svg'),
  },
]
