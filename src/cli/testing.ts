// Runs the command in this process, on files in a temporary folder.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { onTestFinished } from 'vitest'
import { runCli } from './cli.ts'

export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), 'taintlab-cli-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

export async function taintlab(
  args: string[],
  { stdin = [], site = '' }: { stdin?: Iterable<Uint8Array>; site?: string } = {},
): Promise<{ exitCode: number; stdout: string; stderr: string }> {
  const output = { stdout: '', stderr: '' }
  const exitCode = await runCli(args, {
    print: (text) => (output.stdout += text),
    warn: (text) => (output.stderr += text),
    stdin: Readable.from(stdin),
    site,
  })
  return { exitCode, ...output }
}

export const NODE = `apiVersion: v1
kind: Node
metadata:
  name: gpu-1
spec:
  taints:
    - {key: dedicated, value: ml, effect: NoSchedule}
`

export const POD = `apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: main
      image: nginx
`
