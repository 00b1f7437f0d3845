/** Virtual second zero. Fixed, so that timestamps are the same in every run. */
const EPOCH_MS = Date.UTC(2026, 0, 1)

/** Thousands of objects are stamped with the same few seconds: now, and the ends of grace periods. */
const stamps = new Map<number, string>()
const KEPT_STAMPS = 64

export function toTimestamp(seconds: number): string {
  const known = stamps.get(seconds)
  if (known) return known
  if (stamps.size === KEPT_STAMPS) stamps.clear()
  const stamp = new Date(EPOCH_MS + seconds * 1000).toISOString().replace(/\.\d+Z$/, 'Z')
  stamps.set(seconds, stamp)
  return stamp
}

/** Virtual seconds, or `undefined` for text that is no RFC 3339 time. */
export function fromTimestamp(timestamp: string | undefined): number | undefined {
  // With no zone, Date.parse would use the machine's.
  const ms = timestamp && /T.*(Z|[+-]\d\d:\d\d)$/.test(timestamp) ? Date.parse(timestamp) : NaN
  return Number.isNaN(ms) ? undefined : (ms - EPOCH_MS) / 1000
}

/** `5:50`, or `24:00:00` from an hour on. */
export function formatClock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds))
  const pad = (part: number): string => String(part).padStart(2, '0')
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60]
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`
}
