import type { ReactNode } from 'react'

/** Sets what stands between backticks as code. */
export const withCode = (text: string): ReactNode =>
  text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))
