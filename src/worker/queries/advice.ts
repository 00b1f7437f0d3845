import { diagnosticsOf } from '../../advice/diagnostics.ts'
import type { Fix } from '../../advice/fix.ts'
import type { Diagnostic } from '../../manifests/diagnostic.ts'
import type { Moment } from '../../simulation/scenario.ts'
import type { Session } from '../session.ts'

export const diagnostics = ({ history }: Session): Diagnostic[] => diagnosticsOf(history)

// PLACEHOLDER
export const fixesAtLine = (_: Session, _at: { file: string; line: number; moment: Moment }): Fix[] => []
