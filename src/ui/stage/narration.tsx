import type { ReactNode } from 'react'
import styles from './stage.module.css'

/** French sets these marks off by a space, at which no line may break. */
const FRENCH_SPACES = /(?<=«) | (?=[»:;!?])/g

/** A step's comment. Words in backticks are shown as code, and all of it stays text. */
export function Narration({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part.replaceAll(FRENCH_SPACES, '\u00a0')
    ) : (
      <code key={index} className={styles.code}>
        {part}
      </code>
    ),
  )
}
