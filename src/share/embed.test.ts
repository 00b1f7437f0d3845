import { expect, test } from 'vitest'
import { readEmbedRequest } from './embed-messages.ts'
import { DEFAULT_EMBED_OPTIONS, embedUrl, readEmbedOptions } from './embed-url.ts'
import { iframeSnippet, markdownLink } from './snippets.ts'

test.each([
  [DEFAULT_EMBED_OPTIONS, ''],
  [{ theme: 'dark', step: 0, autoplay: true, yaml: 'editable' }, '?theme=dark&step=0&autoplay=1&yaml=editable'],
])('the options %j are written as "%s"', (options, query) => {
  expect(embedUrl('https://example.com/lab/?x#y', 'code', options)).toBe(
    `https://example.com/lab/embed.html${query}#code`,
  )
  expect(readEmbedOptions(query)).toEqual(options)
})

test('unknown options and values leave the defaults', () => {
  expect(readEmbedOptions('?theme=pink&step=-1&autoplay=0&yaml=x&z=1')).toEqual(DEFAULT_EMBED_OPTIONS)
})

test('a title stays text in both snippets', () => {
  expect(iframeSnippet('https://a/?b&c#d', '"><b>{{x}}\n', 400)).toContain(
    'src="https://a/?b&amp;c#d" title="&#34;&#62;&#60;b&#62;&#123;&#123;x&#125;&#125;&#10;"',
  )
  expect(markdownLink('https://a/(b)#c', '](x)\n\n<b>')).toBe('[&#93;(x) &#60;b&#62;](https://a/%28b%29#c)')
})

test.each([
  ['slide:start', null],
  [{ type: 'other' }, null],
  [
    { type: 'taintlab:step', step: 2 },
    { kind: 'step', step: 2 },
  ],
  [{ type: 'taintlab:step', step: '2' }, { kind: 'invalid' }],
  [{ type: 'taintlab:play' }, { kind: 'invalid' }],
  [
    { type: 'taintlab:load', link: '#lesson=a' },
    { kind: 'open-link', link: '#lesson=a' },
  ],
  [
    { type: 'taintlab:load', scenario: { files: {} } },
    { kind: 'open', scenario: { ok: true } },
  ],
  [
    { type: 'taintlab:load', scenario: { files: { a: 1 } } },
    { kind: 'open', scenario: { ok: false } },
  ],
  [{ type: 'taintlab:load' }, { kind: 'open', scenario: { ok: false } }],
])('the message %j', (message, request) => expect({ request: readEmbedRequest(message) }).toMatchObject({ request }))
