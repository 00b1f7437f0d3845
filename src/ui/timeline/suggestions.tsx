import { type ReactNode, type RefObject, useLayoutEffect, useRef } from 'react'
import styles from './prompt.module.css'

interface SuggestionsProps {
  id: string
  words: readonly string[]
  usage: string
  active: number
  anchor: RefObject<HTMLElement | null>
  onPick: (word: string) => void
}

/** In the top layer, since the pane would cut it off. */
export function Suggestions({ id, words, usage, active, anchor, onPick }: SuggestionsProps): ReactNode {
  const popup = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const [element, box] = [popup.current, anchor.current?.getBoundingClientRect()]
    if (!element || !box) return
    element.showPopover()
    Object.assign(element.style, {
      left: `${box.left}px`,
      bottom: `${innerHeight - box.top + 4}px`,
      maxWidth: `${box.width}px`,
    })
    element.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' })
  })
  return (
    <div ref={popup} popover="manual" className={styles.suggestions}>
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
    </div>
  )
}
