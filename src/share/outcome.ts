/** Why something could not be opened. `message` is a sentence for the user, with what to do next. */
export interface Problem {
  reason: 'cut-off' | 'damaged' | 'newer' | 'too-large'
  message: string
}

export type Outcome<T> = { ok: true; value: T } | { ok: false; problem: Problem }

export function succeed<T>(value: T): Outcome<T> {
  return { ok: true, value }
}

export function fail(reason: Problem['reason'], message: string): Outcome<never> {
  return { ok: false, problem: { reason, message } }
}

/** Undefined for text that is not JSON, which no schema accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
