import type { Locator, Page } from '@playwright/test'
import type { Scenario } from '../../../src/simulation/scenario.ts'
import type { Row } from '../row.ts'
import { filesFor, ms, settle, type Size, sizeText, type Stage, withPage } from './bench-page.ts'

const MOVES = 120
/** Something happens all along the timeline: a node is emptied, and another fails. */
const STEPS = 'kubectl taint node general-0 fix=now:NoExecute\nsleep 60\nsim stop general-1\nsleep 400\n'
const EMPTY = { files: { 'nodes.yaml': '' }, steps: 'sleep 60\nsleep 400\n' }

/** The mean time between frames while `move` is called over and over, with a share that goes from 0 to 1 and back. */
async function frameTime(page: Page, move: (share: number, isReturning: boolean) => Promise<void>): Promise<number> {
  const recording = await page.evaluateHandle(() => {
    const state = { times: [] as number[], isOver: false }
    requestAnimationFrame(function record(time) {
      state.times.push(time)
      if (!state.isOver) requestAnimationFrame(record)
    })
    return state
  })
  for (let index = 1; index <= MOVES; index++) await move(1 - Math.abs(1 - (2 * index) / MOVES), index > MOVES / 2)
  const times = await recording.evaluate((state) => Object.assign(state, { isOver: true }).times)
  return ((times.at(-1) ?? 0) - (times[0] ?? 0)) / (times.length - 1)
}

async function boxOf(locator: Locator): Promise<{ x: number; y: number; width: number; height: number }> {
  const box = await locator.boundingBox()
  if (!box) throw new Error(`${String(locator)} is not on the screen.`)
  return box
}

const boardOf = (page: Page): Locator => page.getByRole('region', { name: 'Board' })

export async function pan(page: Page): Promise<number> {
  await boardOf(page).hover()
  return frameTime(page, (_, isReturning) => page.mouse.wheel(0, isReturning ? -30 : 30))
}

/** A pod, over the cards. The empty board has only its palette to drag from. */
async function drag(page: Page): Promise<number> {
  const { x, y, width, height } = await boxOf(boardOf(page))
  await page.locator('[data-grip=pod], [data-grip=new-node]').first().hover()
  await page.mouse.down()
  const time = await frameTime(page, (share) =>
    page.mouse.move(x + width * (0.1 + 0.8 * share), y + height * (0.3 + 0.4 * share)),
  )
  await page.keyboard.press('Escape')
  await page.mouse.up()
  return time
}

/** From the end of the script to its start, and back. */
async function scrub(page: Page): Promise<number> {
  const playhead = page.getByRole('slider', { name: 'Playhead' })
  const [thumb, rail] = [await boxOf(playhead), await boxOf(playhead.locator('..'))]
  const [end, y] = [thumb.x + thumb.width / 2, thumb.y + thumb.height / 2]
  await page.mouse.move(end, y)
  await page.mouse.down()
  const time = await frameTime(page, (share) => page.mouse.move(end - (end - rail.x) * share, y))
  await page.mouse.up()
  return time
}

const MOTIONS = { Dragging: drag, Panning: pan, Scrubbing: scrub }

const frameTimes = (stage: Stage, scenario: Scenario): Promise<number[]> =>
  withPage(stage, scenario, async (page) => {
    await settle(page)
    const times: number[] = []
    for (const motion of Object.values(MOTIONS)) times.push(await motion(page))
    return times
  })

export async function frameRows(stage: Stage, sizes: Size[]): Promise<Row[]> {
  const empty = await frameTimes(stage, EMPTY)
  const rows: Row[] = []
  for (const size of sizes) {
    const times = await frameTimes(stage, { files: filesFor(size), steps: STEPS })
    for (const [index, motion] of Object.keys(MOTIONS).entries()) {
      const [time = 0, base = 0] = [times[index], empty[index]]
      rows.push({
        measure: `${motion}, ${sizeText(size)}`,
        reach: '1.5 times the frame time of an empty board',
        figure: `${(time / base).toFixed(2)} times (${ms(time)}, against ${ms(base)})`,
        met: time <= 1.5 * base,
      })
    }
  }
  return rows
}
