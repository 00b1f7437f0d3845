import type { ClusterState } from '../../cluster/state.ts'
import { filesAppliedBy } from '../../commands/step-files.ts'
import { groupBy, own } from '../../kube/records.ts'
import type { KubeObject } from '../../kube/types.ts'
import { appendObject, editObject } from '../../manifests/edit.ts'
import type { Manifest } from '../../manifests/read.ts'
import { applySplices, STEPS_FILE, type Splice, type TextChange } from '../../manifests/splice.ts'
import { toYaml } from '../../manifests/yaml.ts'
import type { History } from '../../simulation/history.ts'
import type { Scenario } from '../../simulation/scenario.ts'
import { manifestAt, originOf, textOf } from '../written.ts'
import { forApplying } from './kubectl.ts'
import { applyEdits, difference, withoutNulls } from './object-edits.ts'
import { changesIn, editsOf, type ObjectChange, type Plan } from './remedy.ts'
import { unifiedDiff } from './unified-diff.ts'

/** One object's part in a fix. */
interface Rewrite {
  file: string
  splices: Splice[]
  manifest: string
}

export interface TextEdit {
  changes: TextChange[]
  diff: string
  manifest: string
}

function rewrite(
  { scenario }: History,
  { object, origin }: Manifest,
  changes: readonly ObjectChange[],
): Rewrite | undefined {
  const text = textOf(scenario, origin.file) ?? ''
  const before = withoutNulls(object)
  const after = applyEdits(before, editsOf(changes, before))
  const splices = editObject(text, origin, difference(before, after))
  if (!splices?.length) return undefined
  const shifted = splices.map((splice) => ({
    ...splice,
    start: splice.start - origin.start,
    end: splice.end - origin.start,
  }))
  const edited = applySplices(text.slice(origin.start, origin.end), shifted)
  // An item of a List does not stand by itself, and a live object holds much that nobody would apply.
  const isLive = after.metadata.uid !== undefined && after.kind !== 'Node'
  const isWhole = !isLive && !origin.path.length && /^["']?kind\b/m.test(edited)
  return {
    file: origin.file,
    splices,
    manifest: isWhole ? edited : toYaml(isLive ? forApplying(after) : after, { sortKeys: false }),
  }
}

/** Beside the last object of its kind, where that file can take more; or else in a file of its own. */
function addition(history: History, object: KubeObject): Rewrite {
  const { files } = history.scenario
  const unsuitable = filesAppliedBy(
    history.steps.flatMap(({ step }) => step ?? []),
    Object.keys(files),
  )
  for (const { origin } of history.manifests) if (origin.imported) unsuitable.add(origin.file)
  const like = history.manifests.findLast(
    (manifest) => manifest.object.kind === object.kind && !unsuitable.has(manifest.origin.file),
  )
  const stem = object.kind === 'Node' ? 'nodes' : object.kind.toLowerCase()
  let file = like?.origin.file ?? `${stem}.yaml`
  for (let number = 2; unsuitable.has(file); number++) file = `${stem}-${number}.yaml`
  return { file, splices: appendObject(own(files, file) ?? '', object), manifest: toYaml(object, { sortKeys: false }) }
}

/** The plan as edits of the manifests. Undefined if part of it is a command, or concerns what no manifest says. */
export function editFromStart(history: History, state: ClusterState, plan: Plan): TextEdit | undefined {
  if (plan.some(({ action }) => action.kind === 'run')) return undefined
  const rewrites = plan.flatMap(({ action }) => (action.kind === 'create' ? [addition(history, action.object)] : []))
  for (const [object, changes] of changesIn(plan)) {
    const origin = originOf(history, state, object)
    const manifest = origin && manifestAt(history, origin)
    const rewritten = manifest && rewrite(history, manifest, changes)
    if (!rewritten) return undefined
    rewrites.push(rewritten)
  }
  const changes = [...groupBy(rewrites, ({ file }) => file)].map(([file, inFile]) => ({
    file,
    splices: inFile.flatMap(({ splices }) => splices),
  }))
  return {
    changes,
    diff: changes.map(({ file, splices }) => unifiedDiff(file, textOf(history.scenario, file), splices)).join(''),
    manifest: rewrites.map(({ manifest }) => `${manifest.trim()}\n`).join('---\n'),
  }
}

export function withChanges(scenario: Scenario, changes: readonly TextChange[]): Scenario {
  const texts = new Map(changes.map(({ file, splices }) => [file, applySplices(textOf(scenario, file) ?? '', splices)]))
  const steps = texts.get(STEPS_FILE) ?? scenario.steps
  texts.delete(STEPS_FILE)
  return { ...scenario, steps, files: { ...scenario.files, ...Object.fromEntries(texts) } }
}
