import type { Diagnostic } from '../../manifests/diagnostic.ts'
import { edit } from '../store/edits.ts'

export interface Problems {
  diagnostics: readonly Diagnostic[]
  /** The revision whose text their positions refer to. */
  revision: number
}

export function applyRepair({ file, repair }: Diagnostic, baseRevision: number): void {
  if (repair) edit({ label: 'the fix', origin: 'fix', changes: [{ file, splices: repair.splices }], baseRevision })
}
