import { useMemo, useState } from 'react'
import type { BoardView, TileView } from '../../../worker/queries/board/view.ts'
import { usePlayground } from '../../store/state.ts'
import { type Level, useBoard } from '../state/board-store.ts'
import { arrange, type Arrangement, chooseGrid } from './arrange.ts'
import { cardHeight, ghostHeight, poolHeight, SPARE_HEIGHT, tileHeight, unseenCardHeight } from './card-size.ts'
import { GHOSTS, sectionsOf } from './sections.ts'

const WIDTHS = {
  cards: { min: 250, max: 400, gap: 12 },
  tiles: { min: 146, max: 220, gap: 6 },
  pools: { min: 205, max: 340, gap: 12 },
}
/** A row gives room back only once it has this much too much, and never while the user types. */
const EXCESS = 130

type Contents = Pick<BoardView, 'outline' | 'tiles'> & { cards: BoardView['cards'] | null }

function measurer({ outline, tiles, cards }: Contents, level: Level, width: number): (id: string) => number {
  const pools = new Map(outline.groups.flatMap((group) => group.pools).map((pool) => [pool.id, pool]))
  // Thousands of nodes have a few sets of taints between them.
  const known = new Map<string, number>()
  const fromTile = (tile: TileView): number => {
    const key = `${tile.name.length} ${tile.taints.map(({ text }) => text).join()}`
    if (!known.has(key)) known.set(key, (level === 'tiles' ? tileHeight : unseenCardHeight)(tile, width))
    return known.get(key) ?? 0
  }
  return (id) => {
    const [pool, card, tile] = [pools.get(id), cards?.get(id), tiles.get(id)]
    if (level === 'pools') return pool ? poolHeight(pool, width) : 0
    return card ? cardHeight(card, width) : tile ? fromTile(tile) : 0
  }
}

/** Where everything stands. Rows keep their height as pods come and go, so that cards stay put. */
export function useArrangement(
  { outline, tiles, cards: allCards }: BoardView,
  level: Level,
  width: number,
): Arrangement {
  const opened = useBoard(({ shown }) => shown.opened)
  const [memory] = useState(() => new Map<string, number[]>())
  const cards = level === 'cards' && !outline.isLarge ? allCards : null
  return useMemo(() => {
    const sections = sectionsOf(outline, level)
    const grid = chooseGrid(sections, width, WIDTHS[level])
    const heightOf = measurer({ outline, tiles, cards }, level, grid.itemWidth)
    const key = [opened, level, width, grid.columns, outline.groupBy].join()
    const isTyping = usePlayground.getState().lastEdit?.origin === 'typing'
    const arrangement = arrange(
      sections,
      grid,
      (id, { title }) => {
        const ghost = title === GHOSTS && outline.ghosts.find(({ name }) => name === id)
        return ghost ? ghostHeight(ghost, grid.itemWidth) : heightOf(id)
      },
      (needed, row) => {
        if (!cards) return needed
        const before = memory.get(key)?.[row] ?? 0
        return needed <= before && (isTyping || before - needed < EXCESS) ? before : needed + SPARE_HEIGHT
      },
    )
    memory.clear()
    memory.set(key, arrangement.rowHeights)
    return arrangement
  }, [outline, tiles, cards, level, width, opened, memory])
}
