import { Lightbulb, X } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { IconButton } from '../parts/button.tsx'
import { readKey, writeHint } from '../saving/storage.ts'
import { Narration } from '../stage/narration.tsx'
import styles from './lesson-bar.module.css'

const SEEN_KEY = 'taintlab:first-hint-seen'

export function Hint({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.hint} role="note" aria-label="Hint">
      <Lightbulb size={15} aria-hidden />
      <p>
        <Narration text={text} />
      </p>
      {children}
    </div>
  )
}

/** The one thing that a first visit is told. It goes for good once it is dismissed, or anything is edited. */
export function FirstHint({ hasEdited }: { hasEdited: boolean }): ReactNode {
  const [isSeen, setSeen] = useState(() => readKey(SEEN_KEY) !== null)
  if (hasEdited && !isSeen) setSeen(true)
  useEffect(() => (isSeen ? writeHint(SEEN_KEY, 'true') : undefined), [isSeen])
  if (isSeen) return null
  return (
    <Hint text="Try it: drag the taint from `gpu-1` onto the `web` pod, and watch the YAML.">
      <IconButton size="small" icon={X} label="Dismiss the hint" onClick={() => setSeen(true)} />
    </Hint>
  )
}
