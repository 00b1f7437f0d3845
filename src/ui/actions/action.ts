import type { LucideIcon } from 'lucide-react'

/** One thing that a user can do. Buttons, keys, menus and the command palette share these. */
export interface Action {
  title: string
  /** A heading in the palette, and a section in a menu. */
  group: string
  icon?: LucideIcon
  /** Such as `Mod+Shift+Z`, where Mod is ⌘ on a Mac and Ctrl elsewhere. */
  shortcut?: string
  /** More words that find it in the palette. */
  keywords?: string
  disabled?: boolean
  /** It removes something, and is shown so. */
  destructive?: boolean
  run: () => void | Promise<unknown>
}
