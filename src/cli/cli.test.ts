import { expect, test } from 'vitest'
import { version } from '../../package.json'
import { taintlab } from './testing.ts'

test('--help lists every command, and each has help of its own', async () => {
  const { exitCode, stdout } = await taintlab(['--help'])
  expect(exitCode).toBe(0)
  for (const name of ['run', 'link', 'export']) {
    expect(stdout).toContain(`taintlab ${name} `)
    expect((await taintlab([name, '-h'])).stdout).toMatch(new RegExp(`^Usage: taintlab ${name} `))
  }
})

test('--version prints only the version', async () => {
  expect(await taintlab(['--version'])).toEqual({ exitCode: 0, stdout: `${version}\n`, stderr: '' })
})

test.each([
  [['rnu', 'x'], 'There is no command "rnu"'],
  [['--constructor'], 'There is no option --constructor'],
  [['--port'], '--port needs a value'],
  [['--port', '70000'], '--port takes a number from 0 to 65535, not "70000"'],
  [['run'], 'Name a folder, files'],
  [['run', 'x', '--output', 'xml'], '--output takes text or json, not "xml"'],
  [['run', 'x', '--fail-on-pending=no'], '--fail-on-pending takes no value'],
  [['run', 'x', '--explain', 'web'], '--explain needs --output json'],
  [['run', 'no-such-file.yaml'], 'Cannot read no-such-file.yaml: there is no such file or folder'],
  [['run', 'http://127.0.0.1/cluster.yaml'], 'holds no scenario'],
  [['link', 'x', '--base', 'example.com'], '--base takes an address'],
  [['export'], 'Name the one folder'],
])('%j is a wrong call', async (args, words) => {
  expect(await taintlab(args)).toEqual({ exitCode: 2, stdout: '', stderr: expect.stringContaining(words) })
})
