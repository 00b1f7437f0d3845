import type { ReactNode } from 'react'
import styles from './stage.module.css'

/** A step's comment. Words in backticks are shown as code, and all of it stays text. */
export function Narration({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className={styles.code}>
        {part}
      </code>
    ),
  )
}
