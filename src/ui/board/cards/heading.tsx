import type { ReactNode } from 'react'
import { counted } from '../../../worker/client.ts'
import styles from '../board.module.css'
import type { Section } from '../layout/arrange.ts'

/** Fewer nodes than this are counted at a glance. */
const MANY = 5

export function Heading({ title, nodeCount }: Pick<Section, 'title' | 'nodeCount'>): ReactNode {
  return (
    <div className={styles.heading} title={title}>
      {title} {nodeCount >= MANY && <span>· {counted(nodeCount, 'node')}</span>}
    </div>
  )
}
