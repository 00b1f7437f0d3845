import type { Options } from '../kube/options.ts'
import type { ScenarioDocument } from '../share/document.ts'

/** One line of a challenge's goal. It is judged on what the cluster does, never on how the manifests are written. */
export interface GoalCheck {
  says: string
  /** Steps that are tried after the last one, and then undone. They must succeed. */
  after?: string
  /** Such as `Deployment/web`. All the pods that it wants run, on nodes that are up. */
  runs?: string
  /** It has at least so many pods. */
  atLeast?: number
  /** Each of these nodes has one of them. */
  onEach?: string[]
  /** None of them is on these nodes. */
  notOn?: string[]
  /** Each of them requests this resource. */
  requesting?: string
  /** A disruption budget keeps at least so many of them up. */
  budgeted?: number
  /** These nodes exist, and have a taint of their own that keeps ordinary pods away. */
  closed?: string[]
}

/** The `lesson` field of a folder's taintlab.json. */
export interface LessonNotes {
  /** The gallery's one line. */
  summary: string
  /** More words to find it by. */
  keywords: string
  /** The frame that the gallery draws, if not the start. */
  picture?: number
  goal?: GoalCheck[]
  hint?: string
}

export interface Lesson extends LessonNotes {
  id: string
  document: ScenarioDocument
}

interface Settings {
  title: string
  options?: Options
  lesson: LessonNotes
}

/** `texts` has the files of one or more lessons, by paths such as `./ID/steps.sh`. */
export function readLesson(id: string, texts: Record<string, string>): Lesson {
  const prefix = `./${id}/`
  const inFolder = Object.entries(texts).flatMap(([path, text]): [string, string][] =>
    path.startsWith(prefix) ? [[path.slice(prefix.length), text]] : [],
  )
  const { 'taintlab.json': settings = '', 'steps.sh': steps = '', ...files } = Object.fromEntries(inFolder)
  const { title, options = {}, lesson } = JSON.parse(settings) as Settings
  return { ...lesson, id, document: { title, files, steps, options, lesson: id } }
}
