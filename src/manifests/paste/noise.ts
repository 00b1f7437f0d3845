// oxlint-disable no-control-regex
import { lineAt, lineIndexAt, lineStartsOf, type Span } from '../lines.ts'

/** What a terminal, an encoding or a chat adds to text: each is a sign that it is there, and how to undo it. */
const NOISES: [sign: RegExp, noise: RegExp, replacement?: string][] = [
  // UTF-16 that was read as UTF-8, and the byte order marks of files that were joined.
  [/[\0\uFEFF]/, /^\uFFFD\uFFFD|[\0\uFEFF]/g],
  [/\x1b|^(?:\^\[|␛)\[[\d;]*m/m, /(?:\x1b|\^\[|␛)(?:\[[\d;?]{0,40}[A-Za-z]|\][^\x07\n]{0,300}\x07|\(B)/g],
  [/^\[[\d;]{1,20}m/m, /\[[\d;]{1,20}m/g],
  // Lines that all end in CR alone, or all begin with a tab.
  [/^[^\r\n]*\r[^\n]*$/, /\r/g, '\n'],
  [/^\t(?![^]*\n[^\t\r\n])/, /^\t/gm],
  // A Markdown quotation, or a shell's prompt inside a heredoc.
  [/^(?:heredoc)?> {0,9}(?:apiVersion:|Name:|NAME )/m, /^(?:heredoc)?> ?/gm],
  [/^```(?:\w+: |NAME )/m, /^```(?=\w+: |NAME )|(?<=[^\s`])```(?=\r?$)/gm],
]

/** The text without its noise. Every line stays on its line. */
export const withoutNoise = (text: string): string =>
  NOISES.reduce(
    (rest, [sign, noise, replacement = '']) => (sign.test(rest) ? rest.replace(noise, replacement) : rest),
    text,
  )

/** The lines of the noisy text that a span of the clean one stands on. */
export function noisySpan(noisy: string, clean: string, { start, end }: Span): Span {
  const [from, to] = [lineStartsOf(clean), lineStartsOf(noisy)]
  const lineOf = (offset: number): Span => lineAt(noisy, to[lineIndexAt(from, offset)] ?? 0)
  return { start: lineOf(start).start, end: lineOf(Math.max(start, end - 1)).end }
}
