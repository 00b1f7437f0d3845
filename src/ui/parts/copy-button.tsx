import { Check, Copy } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { notify } from '../store/notices.ts'
import { Button, type ButtonProps } from './button.tsx'

const CONFIRMATION_MS = 1600

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    notify({ tone: 'warning', message: 'The browser refused access to the clipboard. Select the text and copy it.' })
    return false
  }
}

export function CopyButton({ text, children = 'Copy', ...rest }: ButtonProps & { text: string }): ReactNode {
  const [copied, setCopied] = useState(false)
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), CONFIRMATION_MS) : undefined
    return () => clearTimeout(timer)
  }, [copied])
  return (
    <Button icon={copied ? Check : Copy} onClick={() => void copyText(text).then(setCopied)} {...rest}>
      {children}
      <output className="visually-hidden">{copied && ' copied'}</output>
    </Button>
  )
}
