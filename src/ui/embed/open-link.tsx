import { ExternalLink } from 'lucide-react'
import { type ReactNode, useDeferredValue, useMemo } from 'react'
import { linkTo } from '../../share/fragment.ts'
import { encodeLink } from '../../share/link.ts'
import { usePlayground } from '../store/state.ts'
import styles from './embed.module.css'

/** While the clock runs through a step, the link is for that step's end. */
export function OpenLink({ movingStep }: { movingStep: number | null }): ReactNode {
  const document = useDeferredValue(usePlayground((state) => state.document))
  const selection = usePlayground((state) => state.selection)
  const still = usePlayground((state) => (movingStep === null ? state.playhead : null))
  const href = useMemo(() => {
    const playhead = movingStep === null ? still : { step: movingStep, time: Infinity }
    return linkTo(new URL('./', location.href).href, encodeLink(document, { playhead, selection }))
  }, [document, movingStep, still, selection])
  return (
    <a className={styles.open} href={href} target="_blank" rel="noopener" aria-label="Open in Taintlab">
      <span>
        Open<span className={styles.wide}> in Taintlab</span>
      </span>
      <ExternalLink size={14} aria-hidden />
    </a>
  )
}
