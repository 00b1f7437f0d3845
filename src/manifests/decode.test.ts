import { expect, test } from 'vitest'
import { decodeText } from './decode.ts'

const TEXT = '# 节点 é 🚀\r\napiVersion: v1\r\nkind: Node\r\n'

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 as PowerShell writes it', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['big-endian UTF-16 with no mark', Buffer.from(TEXT, 'utf16le').swap16()],
])('%s gives the same text', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT))

test('no bytes are no text', () => expect(decodeText(new Uint8Array())).toBe(''))

test('a stray byte is marked, and the rest is kept', () => {
  expect(decodeText(Buffer.from('# caf\xe9\nkind: Node', 'latin1'))).toBe('# caf\uFFFD\nkind: Node')
})
