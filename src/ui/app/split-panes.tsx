import { type ComponentProps, type ReactNode, useEffect } from 'react'
import { Group, Panel, Separator, usePanelRef } from 'react-resizable-panels'
import { foldPane, type SidePane, useLayout } from '../store/layout.ts'
import styles from './app.module.css'
import { Centre, LessonSlot, Side } from './panes.tsx'

function FoldingPanel({ pane, ...sizes }: ComponentProps<typeof Panel> & { pane: SidePane }): ReactNode {
  const panel = usePanelRef()
  const isFolded = useLayout((state) => state.folded[pane])
  useEffect(() => (isFolded ? panel.current?.collapse() : panel.current?.expand()), [isFolded, panel])
  return (
    <Panel
      panelRef={panel}
      collapsible
      onResize={({ inPixels }, _id, before) => before && foldPane(pane, inPixels === 0)}
      {...sizes}
    >
      <Side pane={pane} hidden={isFolded} />
    </Panel>
  )
}

const Divider = ({ pane }: { pane: SidePane }): ReactNode => (
  <Separator className={styles.divider} aria-label={`Resize the ${pane}`} />
)

export function SplitPanes(): ReactNode {
  return (
    <div className={styles.split}>
      <LessonSlot />
      <Group orientation="vertical">
        <Panel minSize={200}>
          <Group>
            <FoldingPanel pane="editor" defaultSize="27%" minSize={240} />
            <Divider pane="editor" />
            <Panel minSize={320}>
              <Centre />
            </Panel>
            <Divider pane="inspector" />
            <FoldingPanel pane="inspector" defaultSize="25%" minSize={280} />
          </Group>
        </Panel>
        <Divider pane="timeline" />
        <FoldingPanel pane="timeline" defaultSize={208} minSize={150} groupResizeBehavior="preserve-pixel-size" />
      </Group>
    </div>
  )
}
