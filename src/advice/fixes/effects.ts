import { counted } from '../../kube/counted.ts'
import type { ClusterState } from '../../cluster/state.ts'
import { podStatusWord, qualifiedName } from '../../kube/pods.ts'
import { groupBy } from '../../kube/records.ts'
import type { Effect, Placement } from '../fix.ts'
import { listed, nodeNamed, say, strong, type Phrase } from '../phrase.ts'

const MOST_LINES = 6

/** Where every pod is, by its id. */
export type Placements = ReadonlyMap<string, Placement & { owner: string | null }>

export function placementsIn(state: ClusterState): Placements {
  const placements = new Map<string, Placement & { owner: string | null }>()
  for (const pod of state.list('Pod')) {
    placements.set(qualifiedName(pod), {
      node: pod.spec.nodeName ?? null,
      status: podStatusWord(pod),
      owner: state.ownerName(pod),
    })
  }
  return placements
}

const placeOnly = (entry: Placement | undefined): Placement | null =>
  entry ? { node: entry.node, status: entry.status } : null

export function effectsBetween(before: Placements, after: Placements): Effect[] {
  const effects: Effect[] = []
  for (const [pod, was] of before) {
    const is = after.get(pod)
    if (is?.node !== was.node || is.status !== was.status)
      effects.push({ pod, owner: was.owner, before: placeOnly(was), after: placeOnly(is) })
  }
  for (const [pod, is] of after)
    if (!before.has(pod)) effects.push({ pod, owner: is.owner, before: null, after: placeOnly(is) })
  return effects
}

type Change = 'starts' | 'moves' | 'restarts' | 'waits' | 'evicted' | 'goes'

const runs = (placement: Placement | null): boolean => placement?.status === 'Running'
const waits = (placement: Placement | null): boolean =>
  placement?.status === 'Pending' || placement?.status === 'SchedulingGated'

/** A pod that goes and one of the same owner that comes are one pod replaced, preferably on the same node. */
function pairReplacements(effects: readonly Effect[]): Effect[] {
  const gone = groupBy(
    effects.filter(({ owner, after }) => owner && !after),
    ({ before }) => before?.node,
  )
  const unpaired = effects.filter(({ owner, before }) => owner && !before)
  const paired = effects.filter(({ owner, before, after }) => !owner || (before && after))
  const elsewhere = unpaired.filter((effect) => {
    const old = gone.get(effect.after?.node)?.pop()
    if (old) paired.push({ ...effect, before: old.before })
    return !old
  })
  const rest = [...gone.values()].flat()
  return [...paired, ...elsewhere.map((effect) => ({ ...effect, before: rest.pop()?.before ?? null })), ...rest]
}

function changeOf({ before, after }: Effect): Change | undefined {
  if (runs(after)) return !runs(before) ? 'starts' : before?.node === after?.node ? 'restarts' : 'moves'
  if (waits(after)) return waits(before) ? undefined : 'waits'
  return runs(before) ? 'evicted' : 'goes'
}

function lineFor(change: Change, effects: readonly [Effect, ...Effect[]]): Phrase {
  const [{ pod, owner }] = effects
  const many = effects.length > 1
  const name = (owner ?? pod).replace(/^.*\//, '')
  const who = owner ? say`${effects.length} ${strong(name)} ${many ? 'pods' : 'pod'}` : say`${strong(name)}`
  const nodes = (side: 'before' | 'after'): Phrase =>
    listed([...new Set(effects.flatMap((effect) => effect[side]?.node ?? []))].map(nodeNamed))
  const [s, is] = many ? ['', 'are'] : ['s', 'is']
  const lines: Record<Change, Phrase> = {
    starts: say`start${s} on ${nodes('after')}`,
    moves: say`move${s} from ${nodes('before')} to ${nodes('after')}`,
    restarts: say`${is} replaced in place`,
    waits: say`${is} left Pending`,
    evicted: say`${is} evicted from ${nodes('before')}`,
    goes: say`${is} removed`,
  }
  return say`${who} ${lines[change]}.`
}

const HARM: readonly Change[] = ['evicted', 'waits']

/** A line for each workload and kind of change, the harmful ones first. */
export function describeEffects(effects: readonly Effect[]): { lines: Phrase[]; disruptive: boolean } {
  const byOwner = groupBy(effects, ({ pod, owner }) => (owner ? `${pod.split('/')[0]}/${owner}` : pod))
  const groups = [...byOwner.values()]
    .flatMap((own) => [...groupBy(pairReplacements(own), changeOf)])
    .flatMap(([change, group]) => (change ? [{ change, group, harmful: HARM.includes(change) }] : []))
    .toSorted((a, b) => Number(b.harmful) - Number(a.harmful))
  const shown = groups.length > MOST_LINES ? groups.slice(0, MOST_LINES - 1) : groups
  const others = groups.slice(shown.length).reduce((sum, { group }) => sum + group.length, 0)
  const lines = shown.map(({ change, group }) => lineFor(change, group))
  return {
    lines: others ? [...lines, say`${counted(others, 'more pod')} change.`] : lines,
    disruptive: groups.some(({ harmful }) => harmful),
  }
}
