import { Circle, CircleCheck, Lightbulb } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { GoalCheck } from '../../lessons/lesson.ts'
import { Button } from '../parts/button.tsx'
import { Narration } from '../stage/narration.tsx'
import styles from './lesson-bar.module.css'

interface GoalProps {
  checks: readonly GoalCheck[]
  verdicts: readonly boolean[] | undefined
  hint: string
}

export function Goal({ checks, verdicts, hint }: GoalProps): ReactNode {
  const [showsHint, setShowsHint] = useState(false)
  return (
    <>
      <div className={styles.goal}>
        <ul aria-label="Goal">
          {checks.map(({ says }, index) => {
            const isMet = verdicts?.[index] ?? false
            const Icon = isMet ? CircleCheck : Circle
            return (
              <li key={says} data-met={isMet}>
                <Icon size={15} role="img" aria-label={isMet ? 'Done:' : 'Not yet:'} />
                <span>
                  <Narration text={says} />
                </span>
              </li>
            )
          })}
        </ul>
        <Button size="small" icon={Lightbulb} aria-expanded={showsHint} onClick={() => setShowsHint(!showsHint)}>
          Hint
        </Button>
      </div>
      {showsHint && (
        <div className={styles.hint} role="note" aria-label="Hint">
          <Lightbulb size={15} aria-hidden />
          <p>
            <Narration text={hint} />
          </p>
        </div>
      )}
    </>
  )
}
