interface Rect {
  x: number
  y: number
  width: number
  height: number
}

export interface Section {
  /** A section with no title has no heading. */
  title: string
  nodeCount: number
  items: readonly string[]
}

export interface Grid {
  columns: number
  itemWidth: number
  gap: number
}

export interface Placed extends Rect {
  id: string
  section: Section
  isHeading: boolean
}

export interface Arrangement {
  /** From top to bottom within each section. */
  places: Placed[]
  height: number
  /** By the row's number. */
  rowHeights: number[]
}

const MARGIN = 16
const HEADING_HEIGHT = 26

/** Sections that are small enough stand side by side, on one shelf. */
function shelve(sections: readonly Section[], columns: number): Section[][] {
  const shelves: Section[][] = []
  let free = 0
  for (const section of sections) {
    if (section.items.length <= free) shelves.at(-1)?.push(section)
    else {
      shelves.push([section])
      free = columns
    }
    free -= section.items.length
  }
  return shelves
}

const rowsOn = (shelf: Section[], columns: number): number => Math.ceil((shelf[0]?.items.length ?? 0) / columns)

/** The fewest rows that the width allows, and for that many rows the widest items. */
export function chooseGrid(
  sections: readonly Section[],
  boardWidth: number,
  { min, max, gap }: { min: number; max: number; gap: number },
): Grid {
  const room = boardWidth - 2 * MARGIN + gap
  const rowCount = (columns: number): number =>
    shelve(sections, columns).reduce((total, shelf) => total + rowsOn(shelf, columns), 0)
  let columns = Math.max(1, Math.floor(room / (min + gap)))
  const fewestRows = rowCount(columns)
  while (columns > 1 && rowCount(columns - 1) === fewestRows) columns--
  return { columns, gap, itemWidth: Math.max(min / 2, Math.min(max, Math.floor(room / columns - gap))) }
}

/** `fitRow` turns the height that a row needs into the height that it gets. */
export function arrange(
  sections: readonly Section[],
  { columns, itemWidth, gap }: Grid,
  heightOf: (item: string, section: Section) => number,
  fitRow: (needed: number, row: number) => number,
): Arrangement {
  const places: Placed[] = []
  const rowHeights: number[] = []
  const left = (column: number): number => MARGIN + column * (itemWidth + gap)
  let y = 4
  for (const shelf of shelve(sections, columns)) {
    let column = 0
    for (const section of shelf) {
      const width = Math.min(section.items.length, columns) * (itemWidth + gap) - gap
      const heading = { id: section.title, section, isHeading: true, x: left(column), y, width, height: HEADING_HEIGHT }
      if (section.title) places.push(heading)
      column += section.items.length
    }
    if (shelf.some(({ title }) => title)) y += HEADING_HEIGHT
    const items = shelf.flatMap((section) => section.items.map((id) => ({ id, section })))
    for (let first = 0; first < items.length; first += columns) {
      const row = items.slice(first, first + columns)
      const height = fitRow(
        Math.ceil(Math.max(...row.map(({ id, section }) => heightOf(id, section)))),
        rowHeights.length,
      )
      for (const [index, { id, section }] of row.entries()) {
        places.push({ id, section, isHeading: false, x: left(index), y, width: itemWidth, height })
      }
      rowHeights.push(height)
      y += height + gap
    }
  }
  return { places, height: y, rowHeights }
}
