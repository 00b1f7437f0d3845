import { ArrowRight, ChevronLeft, ChevronRight, RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Lesson } from '../../lessons/lesson.ts'
import { findLesson, LESSONS } from '../../lessons/load.ts'
import { Button, IconButton } from '../parts/button.tsx'
import { openLesson } from '../saving/open.ts'
import { Narration } from '../stage/narration.tsx'
import { type Stage, useStage } from '../stage/use-stage.ts'
import { openDialog } from '../store/layout.ts'
import { usePlayground } from '../store/state.ts'
import { useQuery } from '../store/use-query.ts'
import { isEdited, resetLesson } from './actions.ts'
import { FirstHint } from './first-hint.tsx'
import { Goal } from './goal.tsx'
import styles from './lesson-bar.module.css'

const kindOf = ({ goal }: Lesson): string => (goal ? 'Challenge' : 'Lesson')

/** One button throughout, so that the keyboard's focus survives the last step. */
function Onward({ lesson, stage }: { lesson: Lesson; stage?: Stage | null }): ReactNode {
  const following = LESSONS[LESSONS.indexOf(lesson) + 1]
  const [label, Icon, run] =
    stage && !stage.isAtEnd
      ? ['Next', ChevronRight, stage.next]
      : following
        ? [`Next ${kindOf(following).toLowerCase()}`, ArrowRight, () => void openLesson(following.id)]
        : ['All lessons', ArrowRight, () => openDialog('lessons')]
  return (
    <Button variant="primary" size="small" onClick={run}>
      {label}
      <Icon size={14} aria-hidden />
    </Button>
  )
}

function Heading({ lesson, children }: { lesson: Lesson; children: ReactNode }): ReactNode {
  const hasEdited = usePlayground(({ document }) => isEdited(document, lesson))
  const alike = LESSONS.filter((other) => kindOf(other) === kindOf(lesson))
  return (
    <div className={styles.heading}>
      <h2>
        <span className={styles.muted}>
          {kindOf(lesson)} {alike.indexOf(lesson) + 1}
        </span>{' '}
        {lesson.document.title}
      </h2>
      <div className={styles.controls}>
        {hasEdited && (
          <Button variant="quiet" size="small" icon={RotateCcw} onClick={() => resetLesson(lesson)}>
            Reset
          </Button>
        )}
        {children}
      </div>
    </div>
  )
}

function Steps({ lesson }: { lesson: Lesson }): ReactNode {
  const stage = useStage()
  const spans = useQuery('share', 'slideSpans', undefined).data ?? []
  const hasEdited = usePlayground(({ document }) => isEdited(document, lesson))
  return (
    <>
      <Heading lesson={lesson}>
        {stage && (
          <>
            <span className={styles.muted}>{stage.step ? `Step ${stage.step} of ${stage.lastStep}` : 'Start'}</span>
            <IconButton
              variant="plain"
              size="small"
              icon={ChevronLeft}
              label="Back"
              aria-disabled={!stage.step}
              onClick={stage.back}
            />
            <Onward lesson={lesson} stage={stage} />
          </>
        )}
      </Heading>
      {/* All the narrations share one cell, so that the board does not jump from step to step. */}
      <div className={styles.narrations} aria-live="polite">
        {spans.map(({ narration, command }, step) => (
          <p key={step} data-current={step === stage?.step}>
            <Narration text={narration || (command && `Your own step: \`${command}\``)} />
          </p>
        ))}
      </div>
      {lesson === LESSONS[0] && stage?.step === 0 && <FirstHint hasEdited={hasEdited} />}
    </>
  )
}

function Challenge({ lesson }: { lesson: Lesson }): ReactNode {
  const { goal = [], hint = '', summary } = lesson
  const verdicts = useQuery('lessons', 'goals', goal).data
  const story = useQuery('share', 'slideSpans', undefined).data?.[0]?.narration
  const isSolved = verdicts?.every(Boolean) ?? false
  return (
    <>
      <Heading lesson={lesson}>
        <output className={isSolved ? styles.solved : styles.muted}>
          {verdicts && (isSolved ? 'Solved' : `${verdicts.filter(Boolean).length} of ${goal.length} met`)}
        </output>
        {isSolved && <Onward lesson={lesson} />}
      </Heading>
      <p>
        <Narration text={story || summary} />
      </p>
      <Goal checks={goal} verdicts={verdicts} hint={hint} />
    </>
  )
}

export function LessonBar(): ReactNode {
  const lesson = usePlayground(({ document }) => findLesson(document.lesson))
  if (!lesson) return null
  return (
    <section className={styles.bar} aria-label={kindOf(lesson)}>
      {lesson.goal ? <Challenge key={lesson.id} lesson={lesson} /> : <Steps lesson={lesson} />}
    </section>
  )
}
