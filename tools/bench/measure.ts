import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Scenario } from '../../src/index.ts'

const LIBRARY = fileURLToPath(new URL('../../dist/lib/index.js', import.meta.url))
const TIMED_RUN = fileURLToPath(new URL('timed-run.js', import.meta.url))
const RUNS = 3

export interface Measurement {
  /** The median, for all of `runScenario` and for reading the last frame's pods. */
  seconds: number
  /** The process's resident memory at its highest, in the first run. */
  peakBytes: number
  /** What the last run's report keeps from being collected. */
  heldBytes: number
}

interface PodCounts {
  running: number
  waiting: number
}

/** Throws unless the scenario ends as `expected`, since a run that did less than its work proves nothing. */
export function measure(scenario: Scenario, expected: PodCounts): Measurement {
  const folder = mkdtempSync(join(tmpdir(), 'taintlab-bench-'))
  try {
    const path = join(folder, 'scenario.json')
    writeFileSync(path, JSON.stringify(scenario))
    const output = execFileSync(process.execPath, ['--expose-gc', TIMED_RUN, LIBRARY, path, String(RUNS)], {
      encoding: 'utf8',
    })
    const { running, waiting, faults, ...figures } = JSON.parse(output) as Measurement &
      PodCounts & { faults: string[] }
    if (faults.length) throw new Error(`The workload failed: ${faults[0]}`)
    if (running !== expected.running || waiting !== expected.waiting) {
      throw new Error(`${running} pods run and ${waiting} wait, not ${expected.running} and ${expected.waiting}.`)
    }
    return figures
  } finally {
    rmSync(folder, { recursive: true })
  }
}
