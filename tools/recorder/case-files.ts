// Cases are written as YAML, by name. What Kubernetes answered is kept as JSON lines, gzipped if the name says so.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { load } from 'js-yaml'

export const casesIn = <T>(folder: URL): [name: string, written: T][] =>
  readdirSync(folder).flatMap((file) =>
    Object.entries(load(readFileSync(new URL(file, folder), 'utf8')) as Record<string, T>),
  )

export const recordingsIn = (folder: URL): string[] =>
  readdirSync(folder).filter((file) => /\.jsonl(\.gz)?$/.test(file))

export function readRecording(file: URL): unknown[] {
  const bytes = readFileSync(file)
  const lines = (file.pathname.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().trim().split('\n')
  return lines.map((line): unknown => JSON.parse(line))
}

export function writeRecording(path: string, answers: readonly object[]): void {
  const text = answers.map((answer) => `${JSON.stringify(answer)}\n`).join('')
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, path.endsWith('.gz') ? gzipSync(text, { level: 9 }) : text)
}
