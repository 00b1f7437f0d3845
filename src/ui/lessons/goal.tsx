import { Circle, CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import type { GoalCheck } from '../../lessons/lesson.ts'
import { Narration } from '../stage/narration.tsx'
import styles from './lesson-bar.module.css'

interface GoalProps {
  checks: readonly GoalCheck[]
  verdicts: readonly boolean[] | undefined
}

export function Goal({ checks, verdicts }: GoalProps): ReactNode {
  return (
    <ul className={styles.goal} aria-label="Goal">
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
  )
}
