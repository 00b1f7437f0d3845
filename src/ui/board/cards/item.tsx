import type { ReactNode } from 'react'
import type { Placed } from '../layout/arrange.ts'
import { GHOSTS } from '../layout/sections.ts'
import type { Level } from '../state/board-store.ts'
import { Card } from './card.tsx'
import { GhostCard } from './ghost-card.tsx'
import { Heading } from './heading.tsx'
import { PoolCard } from './pool-card.tsx'
import { Tile } from './tile.tsx'

const COMPONENTS = { cards: Card, tiles: Tile, pools: PoolCard, ghost: GhostCard }

export type ItemProps = { type: Level | 'ghost' | 'heading'; name: string; nodeCount: number }

export const itemAt = (
  { id: name, section, isHeading }: Pick<Placed, 'id' | 'section' | 'isHeading'>,
  level: Level,
): ItemProps =>
  isHeading
    ? { type: 'heading', name, nodeCount: section.nodeCount }
    : { type: section.title === GHOSTS ? 'ghost' : level, name, nodeCount: 0 }

/** Anything that has a place on the board. */
export function Item({ type, name, nodeCount }: ItemProps): ReactNode {
  if (type === 'heading') return <Heading title={name} nodeCount={nodeCount} />
  const Component = COMPONENTS[type]
  return <Component name={name} />
}
