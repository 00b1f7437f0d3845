import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../parts/button.tsx'
import styles from './inspector.module.css'

interface HeadingProps {
  title: string
  badge?: ReactNode
  onClose?: () => void
  children?: ReactNode
}

export const Heading = ({ title, badge, onClose, children }: HeadingProps): ReactNode => (
  <header className={styles.header}>
    <div className={styles.name}>
      <h2 tabIndex={-1}>{title}</h2>
      {badge}
    </div>
    {onClose && <IconButton size="small" icon={X} label="Back to what needs attention" onClick={onClose} />}
    <div className={styles.about}>{children}</div>
  </header>
)
