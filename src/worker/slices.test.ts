import { expect, test } from 'vitest'
import { nextTask, runInSlices } from './slices.ts'

function* count(to) {
  for (let done = 0; done < to; done++) yield
  return to
}

test('work that is wanted runs to its result', async () => {
  expect(await runInSlices(count(1000), () => true)).toEqual({ value: 1000 })
})

test('endless work lets other tasks in, and is dropped once it is not wanted', async () => {
  let isWanted = true
  const running = runInSlices(count(Infinity), () => isWanted)
  await nextTask()
  isWanted = false
  expect(await running).toBeUndefined()
})
