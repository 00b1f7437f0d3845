const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent)

export const formatShortcut = (shortcut: string): string =>
  IS_APPLE ? shortcut.replace('Mod+', '⌘').replace('Shift+', '⇧') : shortcut.replace('Mod', 'Ctrl')

export function matchesShortcut(shortcut: string, event: KeyboardEvent): boolean {
  const parts = shortcut.split('+')
  return (
    event.key.toLowerCase() === parts.at(-1)?.toLowerCase() &&
    (event.metaKey || event.ctrlKey) === parts.includes('Mod') &&
    event.shiftKey === parts.includes('Shift') &&
    !event.altKey
  )
}

/** Whether a key press or a paste belongs to a text field, and not to the page. */
export const isInTextField = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('input, textarea, select, [contenteditable], .monaco-editor') !== null
