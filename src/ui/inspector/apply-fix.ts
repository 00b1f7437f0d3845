// PLACEHOLDER
import type { Edit } from '../../advice/fix.ts'
import type { Phrase } from '../../advice/phrase.ts'
import { edit } from '../store/edits.ts'

export const plainText = (phrase: Phrase): string =>
  phrase.map((part) => (typeof part === 'string' ? part : part.text)).join('')

export function applyFix(fix: Edit, baseRevision: number): boolean {
  return edit({ label: 'the fix', origin: 'fix', changes: fix.changes, baseRevision, playhead: fix.moment })
}
