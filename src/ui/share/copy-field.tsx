import type { ReactNode } from 'react'
import { CopyButton } from '../parts/copy-button.tsx'
import { Field, Input } from '../parts/field.tsx'
import styles from './share-dialog.module.css'

interface CopyFieldProps {
  label: string
  /** Null while it is being made. */
  text: string | null
  hint?: ReactNode
  isMain?: boolean
}

export function CopyField({ label, text, hint, isMain }: CopyFieldProps): ReactNode {
  return (
    <div className={styles.copy}>
      <Field label={label} hint={hint}>
        <Input
          mono
          readOnly
          value={text ?? ''}
          placeholder="Preparing…"
          onFocus={(event) => event.target.setSelectionRange(0, event.target.value.length, 'backward')}
        />
      </Field>
      <CopyButton variant={isMain ? 'primary' : 'plain'} text={text ?? ''} disabled={text === null}>
        Copy<span className="visually-hidden"> {label}</span>
      </CopyButton>
    </div>
  )
}
