import { type MouseEvent, type ReactNode, useState } from 'react'
import { CHAPTERS } from '../../lessons/chapters.ts'
import type { Lesson } from '../../lessons/lesson.ts'
import { LESSONS } from '../../lessons/load.ts'
import { lessonFragment } from '../../share/fragment.ts'
import { Dialog } from '../parts/dialog.tsx'
import { Input } from '../parts/field.tsx'
import { openLesson } from '../saving/open.ts'
import { closeDialog } from '../store/layout.ts'
import { usePlayground } from '../store/state.ts'
import { LessonPicture } from './lesson-picture.tsx'
import styles from './lessons-dialog.module.css'
import { searchLessons } from './search.ts'

function open({ id }: Lesson): void {
  closeDialog()
  void openLesson(id)
}

/** A real link, so that it can be copied or opened in another tab. */
function Card({ lesson }: { lesson: Lesson }): ReactNode {
  const isCurrent = usePlayground(({ document }) => document.lesson === lesson.id)
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    open(lesson)
  }
  return (
    <a className={styles.card} href={`#${lessonFragment(lesson.id)}`} aria-current={isCurrent} onClick={onClick}>
      <LessonPicture lesson={lesson} />
      <strong>{lesson.document.title}</strong>
      <span className={styles.summary}>{lesson.summary}</span>
    </a>
  )
}

export function LessonsDialog(): ReactNode {
  const [query, setQuery] = useState('')
  const found = searchLessons(LESSONS, query)
  return (
    <Dialog
      title="Lessons"
      description="Each makes one point in a few steps. Change anything: one click resets it."
      size="large"
    >
      <div className={styles.search}>
        <Input
          type="search"
          aria-label="Search the lessons"
          placeholder="Search: drain, GPU, tolerationSeconds…"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && query && found[0] && open(found[0])}
        />
        <output>{query && `${found.length} found`}</output>
      </div>
      {!found.length && (
        <p className={styles.empty}>No lesson is about that. Try fewer words, or the name of a field or a command.</p>
      )}
      {CHAPTERS.map(({ title, ids }) => (
        <section key={title} className={styles.chapter} hidden={!found.some(({ id }) => ids.includes(id))}>
          <h3>{title}</h3>
          <ul>
            {LESSONS.filter(({ id }) => ids.includes(id)).map((lesson) => (
              <li key={lesson.id} hidden={!found.includes(lesson)}>
                <Card lesson={lesson} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  )
}
