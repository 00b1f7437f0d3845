import { controllerOf, qualifiedName } from '../kube/pods.ts'
import type { Work } from '../kube/work.ts'
import type { History } from '../simulation/history.ts'
import type { Moment } from '../simulation/scenario.ts'
import { holdUpPhrase, leftBehind } from './drain-blockers.ts'
import type { Fact, Tone } from './explanation.ts'
import { censusOf, describeEffects, effectsBetween } from './fixes/effects.ts'
import { drainCommand } from './fixes/goals/draining.ts'
import { afterSteps } from './fixes/trial.ts'
import { listed, named, say } from './phrase.ts'

const MOST_HOLD_UPS = 3

export interface DrainPreview {
  node: string
  tone: Tone
  /** "Blocked", "Safe". */
  verdict: string
  facts: Fact[]
  command: string
}

/** What `kubectl drain` would do to a node, found by trying it. */
export function* previewDrain(history: History, moment: Moment, name: string): Work<DrainPreview | null> {
  const state = history.at(moment)
  const node = state.get('Node', undefined, name)
  if (!node) return null
  const before = censusOf(state)
  const command = drainCommand(node)
  const { seen, failure } = yield* afterSteps(history, moment, command, (after) => {
    const drain = after.drainOf(name)
    const held = drain ? leftBehind(after, drain) : []
    const bare = (drain?.pods ?? [])
      .filter(({ pod, goneAt }) => goneAt !== undefined && !controllerOf(pod))
      .map(({ pod }) => pod)
    return {
      census: censusOf(after),
      bare,
      holdUps: held.slice(0, MOST_HOLD_UPS).map((pod) => say`${holdUpPhrase(after, pod)}.`),
    }
  })
  if (!seen) return null
  const lost = new Set(seen.bare.map(qualifiedName))
  const effects = yield* effectsBetween(before, seen.census)
  const { lines, harmful } = describeEffects(effects.filter(({ pod }) => !lost.has(pod)))
  const holdUps = seen.holdUps.length || !failure ? seen.holdUps : [say`${failure.trim()}`]
  const facts: Fact[] = [
    ...holdUps.map((text): Fact => ({ tone: 'bad', text })),
    ...(lost.size
      ? [
          {
            tone: 'warn' as const,
            text: say`${listed(seen.bare.map(named))} ${lost.size > 1 ? 'are' : 'is'} lost: nothing replaces a bare pod.`,
          },
        ]
      : []),
    ...lines.map((text, index): Fact => ({ tone: index < harmful ? 'warn' : 'good', text })),
  ]
  const [tone, verdict]: [Tone, string] = holdUps.length
    ? ['bad', 'Blocked']
    : lost.size || harmful
      ? ['warn', 'Disruptive']
      : ['good', 'Safe']
  return {
    node: name,
    tone,
    verdict,
    facts: facts.length ? facts : [{ tone: 'good', text: say`No pod has to move.` }],
    command,
  }
}
