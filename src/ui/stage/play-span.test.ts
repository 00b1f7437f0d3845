import { expect, test } from 'vitest'
import { timeAfter } from './play-span.ts'

const played = (times) => Array.from({ length: 500 }, (_, frame) => timeAfter(frame * 16, times))

test.each([[[0, 1]], [[0, 86_400]], [[100, 150, 450, 451, 700]]])(
  'the clock runs forward through %j, and ends',
  (times) => {
    const frames = played(times)
    const shown = frames.slice(0, frames.indexOf(null))
    expect(shown).toEqual(shown.toSorted((a, b) => a - b))
    expect([shown[0], shown.at(-1) <= times.at(-1), frames.at(-1)]).toEqual([times[0], true, null])
    expect(shown.length).toBeGreaterThan(60)
    expect(shown.length).toBeLessThan(200)
  },
)

test('it lingers on each second in which something happens', () => {
  expect(played([0, 50, 350, 600]).filter((time) => time === 350).length).toBeGreaterThan(20)
})
