// The page opens on this lesson, so it loads with the page. The others load when they are asked for.
import { readLesson } from './lesson.ts'

const TEXTS = import.meta.glob<string>(['./taints-repel/*', '!**/expected.json'], {
  query: '?raw',
  import: 'default',
  eager: true,
})

export const FIRST_LESSON = readLesson('taints-repel', TEXTS).document
