import type { ReactNode } from 'react'
import { Callout } from '../parts/callout.tsx'

export const siteAddress = (): string => new URL('./', location.href).href

export function LocalWarning(): ReactNode {
  if (!['localhost', '127.0.0.1', '[::1]'].includes(location.hostname)) return null
  return (
    <Callout>
      This address works only on this computer. For others, put the address of a hosted Taintlab before the #.
    </Callout>
  )
}
