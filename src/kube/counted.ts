import { formatCount } from './limits.ts'

/** `1 pod`, `1,200 pods`. */
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${formatCount(count)} ${count === 1 ? noun : plural}`
