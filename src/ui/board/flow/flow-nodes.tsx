import type { Node, NodeProps } from '@xyflow/react'
import type { ReactNode } from 'react'
import { shallow } from 'zustand/shallow'
import { Card } from '../cards/card.tsx'
import { GhostCard } from '../cards/ghost-card.tsx'
import { Heading } from '../cards/heading.tsx'
import { PoolCard } from '../cards/pool-card.tsx'
import { Tile } from '../cards/tile.tsx'
import type { Placed } from '../layout/arrange.ts'
import { GHOSTS } from '../layout/sections.ts'
import type { Level } from '../state/board-store.ts'

export type FlowNode = Node<{ name: string; nodeCount: number; box: string }>
type Props = NodeProps<FlowNode>

export const NODE_TYPES = {
  cards: ({ data }: Props): ReactNode => <Card name={data.name} />,
  tiles: ({ data }: Props): ReactNode => <Tile name={data.name} />,
  pools: ({ data }: Props): ReactNode => <PoolCard name={data.name} />,
  ghost: ({ data }: Props): ReactNode => <GhostCard name={data.name} />,
  heading: ({ data }: Props): ReactNode => <Heading title={data.name} nodeCount={data.nodeCount} />,
}

/** A node that has not moved stays the same object, so that xyflow leaves it alone. */
export function flowNodes(places: Placed[], level: Level, before: readonly FlowNode[]): FlowNode[] {
  const known = new Map(before.map((node) => [node.id, node]))
  return places.map(({ id: name, section, isHeading, x, y, width, height }) => {
    const type = isHeading ? 'heading' : section.title === GHOSTS ? 'ghost' : level
    const id = `${type}:${name}`
    const data = { name, nodeCount: isHeading ? section.nodeCount : 0, box: [x, y, width, height].join() }
    const old = known.get(id)
    if (old && shallow(old.data, data)) return old
    // With a size and no handles, xyflow has nothing to measure.
    const size = { width, height, measured: { width, height }, handles: [] }
    return { id, type, data, position: { x, y }, ...size, style: { pointerEvents: isHeading ? 'none' : 'all' } }
  })
}
