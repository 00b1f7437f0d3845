#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { runCli } from './cli.ts'
import { codeOf, EXIT, troubleOf } from './command.ts'

/** A reader such as `head` may close the pipe early. That is no error, and the exit code still counts. */
function writerTo(stream: NodeJS.WriteStream): (text: string) => void {
  stream.on('error', (error) => {
    if (codeOf(error) === 'EPIPE') return
    if (stream === process.stdout) process.stderr.write(`taintlab: Cannot write the output: ${troubleOf(error)}.\n`)
    process.exit(EXIT.failed)
  })
  return (text) => {
    if (stream.writable) stream.write(text)
  }
}

// A variable, or the bundler would take the folder for an asset.
const SITE = '../site/'

process.exitCode = await runCli(process.argv.slice(2), {
  print: writerTo(process.stdout),
  warn: writerTo(process.stderr),
  stdin: { [Symbol.asyncIterator]: () => process.stdin[Symbol.asyncIterator]() },
  site: fileURLToPath(new URL(SITE, import.meta.url)),
})
