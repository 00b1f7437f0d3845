import type { BoardDelta, BoardView, MapDelta } from '../../../worker/queries/board/view.ts'

function mergeMap<T extends { name: string }>(
  before: ReadonlyMap<string, T> | undefined,
  { changed, removed }: MapDelta<T>,
): ReadonlyMap<string, T> {
  if (before && changed.length + removed.length === 0) return before
  const after = new Map(before)
  for (const name of removed) after.delete(name)
  for (const value of changed) after.set(value.name, value)
  return after
}

/** Whatever did not change keeps its identity, so that it is not drawn again. */
export function mergeDelta(held: BoardView | null, delta: BoardDelta): BoardView {
  const before = delta.base === 0 ? null : held
  const [outline, tray] = [delta.outline ?? before?.outline, delta.tray ?? before?.tray]
  if (!outline || !tray) throw new Error('The worker sent changes to a board that the page does not hold.')
  const { time, keptOn } = delta
  const [tiles, cards] = [mergeMap(before?.tiles, delta.tiles), mergeMap(before?.cards, delta.cards)]
  return { time, keptOn, outline, tray, tiles, cards }
}
