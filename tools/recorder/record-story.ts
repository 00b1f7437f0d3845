// Plays a scenario folder with the real kubectl on a fresh control plane. `sleep` takes real time.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { parseDuration } from '../../src/commands/duration.ts'
import { parseScript, type Step } from '../../src/commands/script/script.ts'
import { filesAppliedBy } from '../../src/commands/script/step-files.ts'
import { isKind, isSimulated, isWorkload } from '../../src/kube/kinds.ts'
import { controllerOf, podStatusWord, readiness } from '../../src/kube/pods.ts'
import { taintsOf } from '../../src/kube/taints.ts'
import type { KubeObject, Pod } from '../../src/kube/types.ts'
import { finish } from '../../src/kube/work.ts'
import { readStart } from '../../src/manifests/start.ts'
import type { Scenario } from '../../src/simulation/scenario.ts'
import { RealCluster, waitingMessage } from './real-cluster.ts'
import { readStory, type RecordedFrame, summarize } from './story.ts'

type Output = Pick<RecordedFrame, 'exitCode' | 'stdout' | 'stderr'>

const SILENT: Output = { exitCode: 0, stdout: '', stderr: '' }
const RUNS = 2
/** The node controller looks every five seconds. */
const NODE_POLL_MS = 6000
/** These make the API server call out to services that do not exist here. */
const CALLS_OUT = /APIService|WebhookConfiguration|CustomResourceDefinition/

async function shell({ plane }: RealCluster, command: string, cwd: string, input = ''): Promise<Output> {
  const env = { ...process.env, KUBECONFIG: plane.kubeconfig, KUBECACHEDIR: join(plane.dir, 'cache') }
  const child = spawn('bash', ['-c', command], { cwd, env, timeout: 180_000 })
  child.stdin.on('error', () => {}).end(input)
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { exitCode: child.exitCode, stdout, stderr }
}

function topOwner(pod: Pod): string | null {
  const [owner, hash] = [controllerOf(pod), pod.metadata.labels?.['pod-template-hash']]
  if (!owner) return null
  return hash ? `Deployment/${owner.name.replace(`-${hash}`, '')}` : `${owner.kind}/${owner.name}`
}

const summaryOf = ({ nodes, pods }: RealCluster) =>
  summarize({
    nodes: nodes.map((node) => ({ name: node.metadata.name, ready: readiness(node), taints: [...taintsOf(node)] })),
    pods: pods.map((pod) => ({
      namespace: pod.metadata.namespace ?? '',
      name: pod.metadata.name,
      owner: topOwner(pod),
      node: pod.spec.nodeName ?? null,
      status: podStatusWord(pod),
      message: waitingMessage(pod),
      tolerations: [...(pod.spec.tolerations ?? [])],
    })),
  })

/** In the order that the scenario format promises. */
export async function start(cluster: RealCluster, folder: string, objects: KubeObject[]): Promise<void> {
  const isBound = (object: KubeObject) => isKind(object, 'Pod') && object.spec.nodeName
  const makesPods = (object: KubeObject): boolean => isKind(object, 'Pod') || isWorkload(object)
  const unbound = objects.filter((object) => makesPods(object) && !isBound(object))
  for (const items of [
    objects.filter((object) => !makesPods(object)),
    objects.filter(isBound),
    ...unbound.map((object) => [object]),
  ]) {
    if (!items.length) continue
    const { exitCode, stderr } = await shell(
      cluster,
      'kubectl apply -f -',
      folder,
      JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
    )
    if (exitCode) throw new Error(stderr)
    await cluster.quiet(800)
    await cluster.nodesReady(cluster.nodes.length)
  }
}

export async function perform(cluster: RealCluster, folder: string, step: Step): Promise<Output> {
  const [command, verb = '', node = '', condition = ''] = step.stages[0] ?? []
  if (command === 'kubectl' || command === 'k') return shell(cluster, step.text.replace(/^k /, 'kubectl '), folder)
  const [type = '', status = ''] = condition.split('=')
  if (command === 'sleep') await sleep((parseDuration(verb) ?? Number(verb)) * 1000)
  else if (verb === 'stop' || verb === 'start') await cluster.kubelets.set(node, { isOn: verb === 'start' })
  else if (verb === 'condition') await cluster.kubelets.set(node, { conditions: { [type]: status } })
  else throw new Error(`"${step.text}" needs a real kubelet`)
  if (verb === 'start' || type === 'Ready') await sleep(NODE_POLL_MS)
  return SILENT
}

async function play(folder: string, { files, steps: script = '', options }: Scenario) {
  const { steps } = parseScript(script)
  const later = filesAppliedBy(steps, Object.keys(files))
  if ([script, ...[...later].map((name) => files[name] ?? '')].some((content) => CALLS_OUT.test(content))) {
    throw new Error('no step may apply an APIService, a webhook or a CustomResourceDefinition')
  }
  const { manifests } = finish(readStart(Object.entries(files).filter(([name]) => !later.has(name))))
  const objects = manifests.map(({ object }) => object).filter(isSimulated)
  const configuration = objects.find(({ kind }) => kind === 'KubeSchedulerConfiguration')
  const cluster = await RealCluster.start(options?.extendedResourceToleration ? ['ExtendedResourceToleration'] : [])
  const restartScheduler = () =>
    cluster.plane.restartScheduler(configuration && { ...configuration, metadata: undefined })
  /** A scheduler that has just started retries every waiting pod, so no message is stale. */
  async function settle(): Promise<void> {
    await cluster.quiet(1500)
    if (cluster.pods.every(({ spec }) => spec.nodeName)) return
    await restartScheduler()
    await cluster.quiet(1500)
  }
  try {
    if (configuration) await restartScheduler()
    await start(
      cluster,
      folder,
      objects.filter((object) => object !== configuration),
    )
    await settle()
    const frames: RecordedFrame[] = [{ step: null, ...SILENT, ...summaryOf(cluster) }]
    for (const step of steps) {
      const output = await perform(cluster, folder, step)
      if (!/^((kubectl|k) (get|describe)|sim stop) /.test(step.text)) await settle()
      frames.push({ step: step.text, ...output, ...summaryOf(cluster) })
    }
    return { kubernetes: cluster.plane.version, frames }
  } finally {
    cluster.stop()
  }
}

/** Says how the output is to be compared: whole, by the fields that an error names, or not at all. */
function merged(frame: RecordedFrame, again: RecordedFrame | undefined): RecordedFrame {
  const { step, exitCode, stdout, stderr } = frame
  if (!again || !isDeepStrictEqual(frame, { ...again, stdout, stderr })) {
    throw new Error(`the runs differ after ${step ?? 'the start'}:\n${JSON.stringify(frame)}\n${JSON.stringify(again)}`)
  }
  if (exitCode && /^\w+ (apply|create|patch) /.test(step ?? '')) {
    return { ...frame, mentions: [...new Set(stderr.match(/\b(spec|metadata)(\.\w+|\[[^\]]+\])+/g))] }
  }
  const tellsTime = /\bAGE\b|LAST SEEN|timeAdded|Timestamp|^Events:/m.test(stdout) || /^\w+ drain /.test(step ?? '')
  return {
    ...frame,
    verbatim: frame.verbatim !== false && !tellsTime && stdout === again.stdout && stderr === again.stderr,
  }
}

/** Writes expected.json into the folder, if every run gives the same frames. */
export async function recordStory(folder: string): Promise<void> {
  const scenario = readStory(folder)
  const runs = await Promise.all(Array.from({ length: RUNS }, () => play(folder, scenario)))
  const recording = runs.reduce((all, run) => ({
    ...all,
    frames: all.frames.map((frame, index) => merged(frame, run.frames[index])),
  }))
  writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(recording, null, 1)}\n`)
}
