// What a plugin is. The cycle holds no rule of its own: each is a file under plugins/.
import type { PluginArgs, Pod } from '../kube/types.ts'
import type { NodeInfo } from './snapshot/node-info.ts'
import type { Snapshot } from './snapshot/snapshot.ts'
import type { Blocker, Failure } from './verdicts.ts'

export const MAX_SCORE = 100

export interface Filter {
  /** Asked of hundreds of nodes for each pod, so it builds nothing. */
  passes: (node: NodeInfo) => boolean
  /** Empty exactly when the node passes. */
  failures: (node: NodeInfo) => readonly Failure[]
}

/** A whole number. */
export type Score = (node: NodeInfo) => number

/** What a plugin makes of one kind of pod. It is kept until something other than a pod changes. */
export interface Rules {
  /** What keeps the pod off every node. */
  blockers?: readonly Blocker[]
  /** The only nodes that are worth a look. */
  onlyNodes?: ReadonlySet<string>
  /** Made for each attempt, from the pods as they are then. None means that every node passes. */
  filter?: () => Filter | undefined
  /** Made for each attempt. None means that the plugin has nothing to say. */
  score?: (feasible: readonly NodeInfo[]) => Score | undefined
  /** Brings the feasible nodes' scores into 0 to `MAX_SCORE`, in place. */
  normalize?: (scores: Int32Array) => void
  /**
   * Set if the filter and the score read nothing of a node but its object: it then says all else that they
   * read. Pods with equal keys share the results.
   */
  staticKey?: string
}

export interface Plugin {
  name: string
  /** Of its score, by default. */
  weight?: number
  /** Returns nothing if the plugin has no say about such a pod. */
  prepare: (pod: Pod, snapshot: Snapshot, args: PluginArgs) => Rules | undefined
}

export const PASSES: readonly Failure[] = []

/** For a rule that is cheap to explain, or whose answers are kept. */
export const filterBy = (failures: Filter['failures']): Filter => ({
  passes: (node) => !failures(node).length,
  failures,
})

/** Scales scores so that the highest becomes `MAX_SCORE`. */
export function scaleToHighest(scores: Int32Array): void {
  let highest = 0
  for (let at = 0; at < scores.length; at++) highest = Math.max(highest, scores[at] ?? 0)
  if (!highest) return
  for (let at = 0; at < scores.length; at++) scores[at] = (MAX_SCORE * (scores[at] ?? 0)) / highest
}
