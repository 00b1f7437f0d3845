import { entryOf } from '../../kube/records.ts'
import { formatTaint, isManagedTaintKey, tolerates } from '../../kube/taints.ts'
import type { Taint, Toleration } from '../../kube/types.ts'
import { assign } from '../fixes/object-edits.ts'
import { correctionOf, correctionTitle, MASTER_KEY, missInFull, nearestToleration, type Match } from '../near-miss.ts'
import { capitalized, plain } from '../phrase.ts'
import type { Survey } from './survey.ts'
import type { Finding } from './warning.ts'

interface Slip {
  near: Match
  taint: Taint
  node: string
}

function slipsIn(tolerations: readonly Toleration[], taints: Survey['taints']): Slip[] {
  const slips = new Map<number, Slip>()
  // A toleration that matches some taint is no slip. Kubernetes's own come in pairs, of which one is tolerated on purpose.
  const isSound = tolerations.map(
    (toleration) =>
      !toleration.key || isManagedTaintKey(toleration.key) || taints.some(({ taint }) => tolerates(toleration, taint)),
  )
  if (isSound.every(Boolean)) return []
  for (const { taint, node } of taints) {
    const near = nearestToleration(tolerations, taint)
    if (!near?.misses.length || isSound[near.index]) continue
    if (near.misses.length < (slips.get(near.index)?.near.misses.length ?? 3))
      slips.set(near.index, { near, taint, node })
  }
  return [...slips.values()]
}

export function* nearMissToleration({ pods, taints }: Survey): Generator<Finding> {
  const known = new Map<string, Slip[]>()
  for (const { manifest, path, tolerations } of pods) {
    if (!tolerations.length) continue
    for (const { near, taint, node } of entryOf(known, JSON.stringify(tolerations), () =>
      slipsIn(tolerations, taints),
    )) {
      const at = [...path, 'tolerations', near.index]
      const renamed =
        near.toleration.key === MASTER_KEY && near.misses[0] === 'key'
          ? ' Since 1.25, control-plane nodes no longer have the master taint.'
          : ''
      yield {
        manifest,
        path: [...at, ...near.misses.slice(0, 1)],
        message: `This toleration misses the taint ${formatTaint(taint)} on ${node} ${plain(missInFull(near, taint))}.${renamed}`,
        repair: {
          title: plain(capitalized(correctionTitle(near, taint))),
          edits: assign(at, correctionOf(near, taint)),
        },
      }
    }
  }
}
