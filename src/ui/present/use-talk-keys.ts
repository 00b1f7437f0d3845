import { useEffect, useEffectEvent } from 'react'
import { isInTextField } from '../actions/shortcuts.ts'
import { useLayout } from '../store/layout.ts'

const CLICKER_KEYS = ['PageDown', 'PageUp']

function isTaken(event: KeyboardEvent): boolean {
  const { target, key } = event
  const { dialog, menu } = useLayout.getState()
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || dialog || menu) return true
  if (!(target instanceof Element) || CLICKER_KEYS.includes(key)) return false
  if (target.closest('[role=dialog]')) return true
  return isInTextField(event) ? key !== 'Escape' : key === ' ' && target.closest('button, [role=button]') !== null
}

/** `keys` maps a key's name, with letters in lower case, to what it does. */
export function useTalkKeys(keys: ReadonlyMap<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const run = keys.get(event.key.length === 1 ? event.key.toLowerCase() : event.key)
    if (!run || isTaken(event)) return
    event.preventDefault()
    run()
  })
  useEffect(() => {
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  }, [])
}
