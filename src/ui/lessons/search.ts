import type { Lesson } from '../../lessons/lesson.ts'

const WORD = /[\p{L}\p{N}]+/gu

/** Every word of the query must begin a word of the lesson's title, line, keywords or steps. */
export function searchLessons(lessons: readonly Lesson[], query: string): Lesson[] {
  const wanted = query.toLowerCase().match(WORD) ?? []
  return lessons.filter(({ summary, keywords, goal, document: { title, steps } }) => {
    const words = `${title} ${summary} ${keywords} ${goal ? 'challenge' : steps}`.toLowerCase().match(WORD) ?? []
    return wanted.every((start) => words.some((word) => word.startsWith(start)))
  })
}
