import { DropdownMenu } from 'radix-ui'
import { Fragment, type ReactNode } from 'react'
import { closeMenu, type MenuRequest } from '../store/layout.ts'
import { ActionLabel } from './action-label.tsx'
import styles from './menu.module.css'

/** One menu serves every button that opens one, so that a thousand cards carry no menus of their own. */
export function Menu({ label, anchor, actions }: MenuRequest): ReactNode {
  const { left, top, width, height } = anchor.getBoundingClientRect()
  const restoreFocus = (event: Event): void => {
    event.preventDefault()
    if (document.activeElement === document.body) anchor.focus({ preventScroll: true })
  }
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={closeMenu}>
      <DropdownMenu.Trigger
        aria-label={label}
        tabIndex={-1}
        className={styles.anchor}
        style={{ left, top, width, height }}
      />
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={styles.menu}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={restoreFocus}
        >
          {actions.map((action, index) => (
            <Fragment key={`${index}/${action.title}`}>
              {index > 0 && action.group !== actions[index - 1]?.group && (
                <DropdownMenu.Separator className={styles.separator} />
              )}
              <DropdownMenu.Item
                className={styles.item}
                data-destructive={action.destructive}
                disabled={action.disabled}
                onSelect={() => {
                  // First, so that whatever the action opens has somewhere to return the focus to.
                  anchor.focus({ preventScroll: true })
                  setTimeout(() => void action.run())
                }}
              >
                <ActionLabel action={action} />
              </DropdownMenu.Item>
            </Fragment>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}
