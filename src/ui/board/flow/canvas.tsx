import { type CoordinateExtent, PanOnScrollMode, ReactFlow, ReactFlowProvider, type Viewport } from '@xyflow/react'
import '@xyflow/react/dist/base.css'
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react'
import type { BoardView } from '../../../worker/queries/board/view.ts'
import styles from '../board.module.css'
import type { Size } from '../layout/arrange.ts'
import { useArrangement } from '../layout/use-arrangement.ts'
import { setInView, useBoard } from '../state/board-store.ts'
import { type FlowNode, flowNodes, NODE_TYPES } from './flow-nodes.tsx'
import { Scrollbar } from './scrollbar.tsx'
import { useCamera, ZOOM } from './use-camera.ts'

/** Of a large cluster, only the bands in view and one on either side are drawn. */
const BAND = 240

/** The board arranges its own cards, and has its own keys. */
const INERT = {
  nodesDraggable: false,
  nodesConnectable: false,
  nodesFocusable: false,
  elementsSelectable: false,
  disableKeyboardA11y: true,
  zoomOnDoubleClick: false,
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
}

function Flow({ view, width, height }: Size & { view: BoardView }): ReactNode {
  const level = useBoard((state) => state.level)
  const arrangement = useArrangement(view, level, { width, height })
  const camera = useCamera(view, arrangement, level, height)
  const [firstBand, setFirstBand] = useState(0)
  const [zoomStep, setZoomStep] = useState(1)
  const { isLarge } = view.outline
  const [top, bottom] = [(firstBand - 1) * BAND, (firstBand + 2) * BAND + height / zoomStep]

  const drawn = useRef<FlowNode[]>([])
  const nodes = useMemo(() => {
    const places = arrangement.places.filter((place) => !isLarge || (place.y + place.height > top && place.y < bottom))
    return (drawn.current = flowNodes(places, level, drawn.current))
  }, [arrangement, level, isLarge, top, bottom])

  useEffect(() => {
    if (isLarge) setInView(nodes.filter(({ type }) => type === 'cards').map(({ data }) => data.name))
  }, [nodes, isLarge])

  const foot = Math.max(arrangement.height + 8, height)
  const extent = useMemo<CoordinateExtent>(
    () => [
      [-width / 4, 0],
      [width * 1.25, foot],
    ],
    [width, foot],
  )
  const track = ({ y, zoom }: Viewport): void => {
    setFirstBand(isLarge ? Math.floor(-y / zoom / BAND) : 0)
    setZoomStep(Math.floor(zoom * 50) / 50)
  }
  return (
    <div className={styles.flow} data-zoomed={zoomStep !== 1 || undefined} onFocus={camera.onFocus}>
      <ReactFlow
        aria-label="Nodes"
        nodes={nodes}
        nodeTypes={NODE_TYPES}
        minZoom={ZOOM.min}
        maxZoom={ZOOM.max}
        translateExtent={extent}
        panOnScroll
        panOnScrollMode={PanOnScrollMode.Vertical}
        panOnScrollSpeed={1}
        onViewportChange={track}
        onMoveEnd={camera.onMoveEnd}
        {...INERT}
      />
      <Scrollbar room={height} content={arrangement.height} />
    </div>
  )
}

/** The cards, on a surface that pans and zooms. */
export function Canvas({ view }: { view: BoardView }): ReactNode {
  const ref = useRef<HTMLDivElement>(null)
  const [size, setSize] = useState<Size | null>(null)
  useLayoutEffect(() => {
    const element = ref.current
    if (!element) return undefined
    // A pane that is hidden has no size, and keeps the one that it had.
    const measure = (): void =>
      void (element.clientWidth && setSize({ width: element.clientWidth, height: element.clientHeight }))
    const observer = new ResizeObserver(measure)
    observer.observe(element)
    measure()
    return () => observer.disconnect()
  }, [])
  return (
    <div ref={ref} className={styles.canvas} data-scroller>
      <ReactFlowProvider>{size && <Flow view={view} {...size} />}</ReactFlowProvider>
    </div>
  )
}
