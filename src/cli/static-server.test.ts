import { once } from 'node:events'
import { request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { serveFolder } from './static-server.ts'
import { folderWith, taintlab } from './testing.ts'

async function served() {
  const site = join(
    folderWith({ 'site/index.html': 'page', 'site/assets/a b.js': 'script', 'beside.txt': 'beside' }),
    'site',
  )
  const server = await serveFolder(site, 0)
  onTestFinished(() => void server.close())
  const { address, port } = server.address()
  const ask = async (path, method = 'GET') => {
    const [response] = await once(request({ host: address, port, path, method, agent: false }).end(), 'response')
    return [response.statusCode, response.headers['content-type'], await text(response)]
  }
  return { site, address, port, ask }
}

test('the site is served on loopback, with its types', async () => {
  const { address, ask } = await served()
  expect(address).toBe('127.0.0.1')
  expect(await ask('/?theme=dark')).toEqual([200, 'text/html; charset=utf-8', 'page'])
  expect(await ask('/assets/a%20b.js')).toEqual([200, 'text/javascript; charset=utf-8', 'script'])
  expect(await ask('/', 'HEAD')).toEqual([200, 'text/html; charset=utf-8', ''])
  expect((await ask('/', 'POST'))[0]).toBe(405)
})

test.each(['/missing.js', '/assets', '/../beside.txt', '/%2e%2e%2fbeside.txt', '/%', '/%00'])(
  '%s is not found',
  async (path) => {
    expect((await (await served()).ask(path))[0]).toBe(404)
  },
)

test('a port that is in use is named, with the way out', async () => {
  const { site, port } = await served()
  expect(await taintlab(['--port', `${port}`], { site })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  })
})
