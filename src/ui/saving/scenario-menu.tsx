import { ChevronDown, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../parts/button.tsx'
import { deferred } from '../parts/deferred.tsx'
import { usePlayground } from '../store/state.ts'
import { useSaving } from './current.ts'
import styles from './scenario-menu.module.css'

const ListDialog = deferred('list of scenarios', async () => (await import('./list-dialog.tsx')).ListDialog)
const ProblemDialog = deferred('message', async () => (await import('./problem-dialog.tsx')).ProblemDialog)

function SavedStatus(): ReactNode {
  const failure = useSaving((state) => state.failure)
  const isSaved = useSaving((state) => state.slot !== null)
  if (!failure)
    return <span className={styles.status}>{isSaved ? 'saved in this browser' : 'edits are saved as your copy'}</span>
  return (
    <span className={styles.failure} title={`Not saved: ${failure}`}>
      <TriangleAlert size={14} aria-hidden />
      not saved
    </span>
  )
}

export function ScenarioMenu(): ReactNode {
  const title = usePlayground((state) => state.document.title)
  const problem = useSaving((state) => state.problem)
  const isListOpen = useSaving((state) => state.isListOpen)
  const open = async (anchor: HTMLElement): Promise<void> => (await import('./actions.ts')).openScenarioMenu(anchor)
  return (
    <div className={styles.scenario}>
      <Button
        className={styles.button}
        aria-haspopup="menu"
        aria-label={`Scenario: ${title}`}
        onClick={(event) => void open(event.currentTarget)}
      >
        <span className={styles.title}>{title}</span>
        <ChevronDown size={14} aria-hidden />
      </Button>
      <SavedStatus />
      {isListOpen && <ListDialog />}
      {problem && <ProblemDialog {...problem} />}
    </div>
  )
}
