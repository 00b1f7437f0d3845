import type { ClusterState } from '../../../cluster/state.ts'
import { shellQuote, withHeredoc } from '../../../commands/script/quote.ts'
import { valueAt } from '../../../kube/field-path.ts'
import { isKind } from '../../../kube/kinds.ts'
import { NODE_GROUP_ANNOTATION } from '../../../kube/node-pools.ts'
import { groupBy, own } from '../../../kube/records.ts'
import { HOSTNAME_LABEL } from '../../../kube/selectors.ts'
import { formatTaint, isManagedTaintKey, isSameTaint, taintsOf } from '../../../kube/taints.ts'
import type { KubeObject, Node } from '../../../kube/types.ts'
import { asDocuments } from './sources.ts'

export const groupNameOf = (object: KubeObject): unknown =>
  valueAt(object.metadata.annotations, [NODE_GROUP_ANNOTATION])

function taintWords(now: Node, wanted: Node): string[] {
  const [before, after] = [taintsOf(now), taintsOf(wanted)]
  const gone = before.filter(
    (taint) => !isManagedTaintKey(taint.key) && !after.some((other) => isSameTaint(other, taint)),
  )
  const fresh = after.filter((taint) => !before.some((other) => formatTaint(other) === formatTaint(taint)))
  const overwrites = fresh.some((taint) => before.some((other) => isSameTaint(other, taint)))
  return [
    ...fresh.map(formatTaint),
    ...gone.map(({ key, effect }) => `${key}:${effect}-`),
    ...(overwrites ? ['--overwrite'] : []),
  ]
}

function labelWords({ metadata: { labels: before = {} } }: Node, { metadata: { labels: after = {} } }: Node): string[] {
  const isKubelets = (key: string): boolean => key === HOSTNAME_LABEL || key.startsWith('beta.kubernetes.io/')
  const gone = Object.keys(before).filter((key) => !isKubelets(key) && own(after, key) === undefined)
  const fresh = Object.entries(after).filter(([key, value]) => own(before, key) !== value)
  const overwrites = fresh.some(([key]) => own(before, key) !== undefined)
  return [
    ...fresh.map((pair) => pair.join('=')),
    ...gone.map((key) => `${key}-`),
    ...(overwrites ? ['--overwrite'] : []),
  ]
}

const kubectl = (verb: string, nodes: readonly Node[], words: readonly string[] = []): string =>
  ['kubectl', verb, 'nodes', ...nodes.map(({ metadata }) => metadata.name), ...words].map(shellQuote).join(' ')

/** The steps that turn a group's nodes, as they are now, into what its new definition gives. */
export function stepsToward(state: ClusterState, group: unknown, wanted: readonly KubeObject[]): string[] {
  const byName = new Map(
    wanted.flatMap((object) => (isKind(object, 'Node') ? [[object.metadata.name, object] as const] : [])),
  )
  const nodes = state.list('Node').filter((node) => groupNameOf(node) === group)
  const changes = (verb: string, wordsOf: typeof taintWords): string[] => {
    const words = (node: Node): string[] => wordsOf(node, byName.get(node.metadata.name) ?? node)
    return [...groupBy(nodes, (node) => words(node).join(' '))].flatMap(([text, alike]) =>
      text ? kubectl(verb, alike, words(alike[0])) : [],
    )
  }
  const names = new Set(nodes.map(({ metadata }) => metadata.name))
  const added = wanted.filter(({ metadata }) => !names.has(metadata.name))
  const removed = nodes.filter(({ metadata }) => !byName.has(metadata.name))
  return [
    ...(added.length ? [withHeredoc('kubectl apply -f -', asDocuments(added))] : []),
    ...changes('label', labelWords),
    ...changes('taint', taintWords),
    ...(removed.length ? [kubectl('delete', removed)] : []),
  ]
}
