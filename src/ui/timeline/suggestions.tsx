import { type ReactNode, type RefObject, useLayoutEffect } from 'react'
import { Above } from './above.tsx'
import styles from './prompt.module.css'

interface SuggestionsProps {
  id: string
  words: readonly string[]
  usage: string
  active: number
  anchor: RefObject<HTMLElement | null>
  onPick: (word: string) => void
}

export function Suggestions({ id, words, usage, active, anchor, onPick }: SuggestionsProps): ReactNode {
  useLayoutEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' })
  }, [id, active])
  return (
    <Above anchor={anchor} side="left" className={styles.suggestions}>
      <div id={id} role="listbox" aria-label="Completions" tabIndex={-1}>
        {words.map((word, index) => (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the prompt keeps the focus and takes the keys
          <div
            key={word}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onPick(word)}
          >
            {word}
          </div>
        ))}
      </div>
      <p>
        <span>{usage}</span> <kbd>Tab</kbd>
      </p>
    </Above>
  )
}
