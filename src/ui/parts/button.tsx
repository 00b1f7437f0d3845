import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import styles from './button.module.css'
import { classes } from './classes.ts'

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'plain' | 'primary' | 'quiet'
  size?: 'normal' | 'small'
  icon?: LucideIcon
}

export function Button({
  variant = 'plain',
  size = 'normal',
  icon: Icon,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classes(styles.button, className)}
      data-variant={variant}
      data-size={size}
      {...rest}
    >
      {Icon && <Icon size={size === 'small' ? 14 : 16} aria-hidden />}
      {children}
    </button>
  )
}

export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return (
    <Button variant="quiet" aria-label={label} title={label} className={classes(styles.square, className)} {...rest} />
  )
}
