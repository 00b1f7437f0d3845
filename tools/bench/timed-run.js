// usage: node --expose-gc timed-run.js LIBRARY SCENARIO.json RUNS
// Plain JavaScript in a process of its own, so that no loader and no other row is in its figures.
import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'

const [library = '', path = '', runs] = process.argv.slice(2)
/** @type {typeof import('../../src/index.ts')} */
const { runScenario } = await import(pathToFileURL(library).href)

function retainedBytes() {
  globalThis.gc?.()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

const before = retainedBytes()
const seconds = []
let peakBytes
let lastRun
for (let seed = 1; seed <= Number(runs); seed++) {
  // Other names and another seed each time, so that no cache can answer.
  const scenario = JSON.parse(readFileSync(path, 'utf8').replaceAll('app-', `app${seed}-`))
  const started = performance.now()
  const { frames, diagnostics } = runScenario({ ...scenario, options: { seed } })
  const pods = frames.at(-1)?.pods ?? []
  seconds.push((performance.now() - started) / 1000)
  peakBytes ??= process.resourceUsage().maxRSS * 1024
  // A forced collection throws compiled code away, so it waits until nothing is left to time.
  if (seed < Number(runs)) continue
  lastRun = {
    heldBytes: retainedBytes() - before,
    running: pods.filter(({ status }) => status === 'Running').length,
    waiting: pods.filter(({ message }) => message).length,
    faults: [
      ...diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message),
      ...frames.filter(({ exitCode }) => exitCode !== 0).map(({ step, stderr }) => `${step}: ${stderr}`),
    ],
  }
}
console.log(JSON.stringify({ seconds: seconds.toSorted((a, b) => a - b)[seconds.length >> 1], peakBytes, ...lastRun }))
