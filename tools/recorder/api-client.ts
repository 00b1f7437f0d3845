import { once } from 'node:events'
import type { IncomingMessage } from 'node:http'
import https from 'node:https'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'

export interface Reply<T> {
  ok: boolean
  body: T
}

export interface Status {
  reason: string
  message: string
}

export interface WatchEvent<T> {
  type: 'ADDED' | 'MODIFIED' | 'DELETED'
  object: T
}

export interface ApiClient {
  /** A JSON reply is parsed, and any other is its text. The caller states which it expects. */
  call<T = Status>(method: string, path: string, body?: unknown): Promise<Reply<T>>
  watch<T>(path: string, onEvent: (event: WatchEvent<T>) => void): Promise<void>
  close(): void
}

export function apiClient(port: number, token: string, ca: Buffer): ApiClient {
  const agent = new https.Agent({ keepAlive: true, maxSockets: 48, ca })

  async function open(method: string, path: string, body?: unknown): Promise<IncomingMessage> {
    const data = body ? JSON.stringify(body) : ''
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': method === 'PATCH' ? 'application/strategic-merge-patch+json' : 'application/json',
      'content-length': Buffer.byteLength(data),
    }
    const request = https.request({ host: '127.0.0.1', port, method, path, agent, headers }).end(data)
    const [response] = (await once(request, 'response')) as [IncomingMessage]
    // Stopping the control plane cuts open watches.
    request.on('error', () => {})
    return response
  }

  return {
    async call<T>(method: string, path: string, body?: unknown) {
      const response = await open(method, path, body)
      const content = await text(response)
      const ok = (response.statusCode ?? 500) < 300
      return { ok, body: (content.startsWith('{') ? JSON.parse(content) : content) as T }
    },
    async watch<T>(path: string, onEvent: (event: WatchEvent<T>) => void) {
      const response = await open('GET', `${path}?watch=true&resourceVersion=0&timeoutSeconds=36000`)
      createInterface({ input: response })
        .on('line', (line) => onEvent(JSON.parse(line) as WatchEvent<T>))
        .on('error', () => {})
    },
    close: () => agent.destroy(),
  }
}
