import type { ComponentProps, ReactNode } from 'react'
import { classes } from './classes.ts'
import styles from './field.module.css'

interface Labelled {
  label: ReactNode
  hint?: ReactNode
}

/** A label above the one control inside it. */
export function Field({
  label,
  hint,
  error,
  children,
}: Labelled & { error?: string | null; children: ReactNode }): ReactNode {
  return (
    <div className={styles.field}>
      <label className={styles.field}>
        <span className={styles.label}>{label}</span>
        {children}
      </label>
      {error ? (
        <span role="alert" className={styles.error}>
          {error}
        </span>
      ) : (
        hint && <span className={styles.hint}>{hint}</span>
      )}
    </div>
  )
}

const VERBATIM = { spellCheck: false, autoComplete: 'off', autoCapitalize: 'off', autoCorrect: 'off' }

export function Input({ mono, className, ...rest }: ComponentProps<'input'> & { mono?: boolean }): ReactNode {
  return <input className={classes(styles.control, mono && styles.mono, className)} {...VERBATIM} {...rest} />
}

export function TextArea({ className, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return <textarea className={classes(styles.control, styles.mono, className)} {...VERBATIM} {...rest} />
}

export function Select({ className, ...rest }: ComponentProps<'select'>): ReactNode {
  return <select className={classes(styles.control, className)} {...rest} />
}

export function Checkbox({ label, hint, ...rest }: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" {...rest} />
      <span>
        {label}
        {hint && <span className={styles.hint}>{hint}</span>}
      </span>
    </label>
  )
}
