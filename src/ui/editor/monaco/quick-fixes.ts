import { editor, languages } from 'monaco-editor/editor'
import { applyFix, plainText } from '../../inspector/apply-fix.ts'
import { ask } from '../../store/engine.ts'
import { usePlayground } from '../../store/state.ts'
import { momentOf } from '../../store/view.ts'
import { applyRepair } from '../problems.ts'

/** Fixes go through the store and not Monaco's edits, since one may change another file, or add a step. */
const RUN_FIX = 'taintlab.runFix'

const quickFix = (title: string, run: () => void): languages.CodeAction => ({
  title,
  kind: 'quickfix',
  command: { id: RUN_FIX, title, arguments: [run] },
})

async function fixesAt(line: number, signal: AbortSignal): Promise<languages.CodeAction[]> {
  const state = usePlayground.getState()
  const file = state.activeFile
  const [problems, tried] = await Promise.all([
    ask('advice', 'diagnostics', undefined, signal),
    ask('advice', 'fixesAtLine', { file, line, moment: momentOf(state) }, signal),
  ])
  const repairs = (problems?.value ?? []).flatMap((problem) => {
    const isHere = problem.file === file && problem.line <= line && line <= (problem.endLine ?? problem.line)
    return isHere && problem.repair ? [quickFix(problem.repair.title, () => applyRepair(problem, state.revision))] : []
  })
  const fixes = (tried?.value ?? []).map((fix) => quickFix(plainText(fix.title), () => applyFix(fix, state.revision)))
  return [...repairs, ...fixes]
}

export function offerQuickFixes(): void {
  editor.registerCommand(RUN_FIX, (_accessor, run: () => void) => run())
  languages.registerCodeActionProvider(['yaml', 'shell', 'plaintext'], {
    async provideCodeActions(_model, range, _context, token) {
      const withdrawal = new AbortController()
      token.onCancellationRequested(() => withdrawal.abort())
      return { actions: await fixesAt(range.startLineNumber, withdrawal.signal), dispose: () => {} }
    },
  })
}
