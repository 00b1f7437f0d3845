import type { CSSProperties, ReactNode } from 'react'
import { classes } from '../parts/classes.ts'
import styles from './stage.module.css'

interface TerminalProps {
  command: string
  output: string
  failed: boolean
  className?: string
}

export function Terminal({ command, output, failed, className }: TerminalProps): ReactNode {
  if (!command) return null
  // Columns must stay aligned, and sentences must stay in view.
  const isTable = /\S {2,}\S/.test(output)
  const columns = output.split('\n').reduce((widest, { length }) => Math.max(widest, length), 1)
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and so needs the keyboard
    <section className={classes(styles.terminal, className)} aria-label="Command and output" tabIndex={0}>
      <pre className={styles.command}>
        <span aria-hidden>$ </span>
        {command}
      </pre>
      {output && (
        <pre
          className={styles.output}
          data-failed={failed}
          data-table={isTable}
          style={{ '--columns': columns } as CSSProperties}
        >
          {output}
        </pre>
      )}
    </section>
  )
}
