import { setTimeout as sleep } from 'node:timers/promises'

export async function until(condition: () => unknown, what: string, seconds = 90): Promise<void> {
  const deadline = Date.now() + seconds * 1000
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`timed out waiting for ${what}`)
    await sleep(30)
  }
}
