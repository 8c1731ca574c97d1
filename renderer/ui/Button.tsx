import type { LucideIcon } from 'lucide-react'
import type { ReactElement } from 'react'
import { Focusable, Tooltip, TooltipTrigger, type Placement } from 'react-aria-components'

interface ButtonProps {
  label: string
  icon?: LucideIcon
  /** Shows the icon alone, with the label as its tooltip. */
  iconOnly?: boolean
  shortcut?: string
  tone?: 'primary' | 'plain'
  pressed?: boolean
  disabled?: boolean
  submits?: boolean
  tipSide?: Placement
  onClick?: () => void
}

export function Button({
  label,
  icon: Icon,
  iconOnly,
  shortcut,
  tone,
  pressed,
  disabled,
  submits,
  tipSide = 'bottom',
  onClick,
}: ButtonProps): ReactElement {
  const button = (
    <button
      type={submits ? 'submit' : 'button'}
      className={`button ${iconOnly ? 'icon-only' : ''} ${tone ?? ''}`}
      aria-label={iconOnly ? label : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {Icon && <Icon size={16} aria-hidden />}
      {!iconOnly && <span>{label}</span>}
    </button>
  )
  if (disabled || (!iconOnly && !shortcut)) return button
  return (
    <TooltipTrigger delay={400} closeDelay={0}>
      <Focusable>{button}</Focusable>
      <Tooltip className="tooltip" placement={tipSide} offset={6}>
        {label}
        {shortcut && <kbd>{shortcut}</kbd>}
      </Tooltip>
    </TooltipTrigger>
  )
}
