import { FileCode2, LayoutGrid, MessageCircleQuestion } from 'lucide-react'
import type { ReactNode } from 'react'
import { showPane, useLayout } from '../store/layout.ts'
import { usePlayground } from '../store/state.ts'
import styles from './app.module.css'
import { Centre, LessonSlot, Side } from './panes.tsx'

const TABS = [
  { pane: 'board', title: 'Board', Icon: LayoutGrid },
  { pane: 'editor', title: 'YAML', Icon: FileCode2 },
  { pane: 'inspector', title: 'Why', Icon: MessageCircleQuestion },
] as const

/** Every pane stays mounted, and the board laid out, so that each is found as it was left. */
export function TabbedPanes(): ReactNode {
  const tab = useLayout((state) => state.tab)
  const selected = usePlayground((state) => state.selection?.id.split('/').at(-1))
  return (
    <div className={styles.tabbed}>
      <Centre covered={tab !== 'board'}>
        <LessonSlot />
      </Centre>
      <Side pane="timeline" hidden={tab !== 'board'} />
      <Side pane="editor" hidden={tab !== 'editor'} />
      <Side pane="inspector" hidden={tab !== 'inspector'} />
      <nav className={styles.tabs} aria-label="Panes">
        {TABS.map(({ pane, title, Icon }) => (
          <button key={pane} type="button" aria-current={tab === pane} onClick={() => showPane(pane)}>
            <Icon size={16} aria-hidden />
            <span>{pane === 'inspector' && selected ? `${title}: ${selected}` : title}</span>
          </button>
        ))}
      </nav>
    </div>
  )
}
