import { Check, ChevronDown, type LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { Button, Menu, MenuItem, MenuTrigger, Popover, Separator } from 'react-aria-components'
import { flushSync } from 'react-dom'
import { isEnabled, labelOf, type Command } from '../commands/command'
import type { Listed } from '../commands/menus'
import { commandById, runCommand } from '../commands/table'
import type { Session } from '../session/session'
import { shortcutOf } from './CommandButton'
import { useSession } from './hooks'

/** An open menu holds the focus, so it must be gone before a command can move the focus elsewhere. */
export function closeAndRun(session: Session, close: () => void, command: Command): void {
  flushSync(close)
  void runCommand(session, command)
}

export function CommandItems({ ids, close }: { ids: Listed[]; close?: () => void }): ReactNode {
  const session = useSession()
  return ids.map((id, index) => {
    if (id === '-') return <Separator key={index} className="menu-separator" />
    const command = commandById[id]
    return (
      <MenuItem
        key={id}
        className="menu-item"
        textValue={labelOf(session, command)}
        isDisabled={!isEnabled(session, command)}
        onAction={() => (close ? closeAndRun(session, close, command) : void runCommand(session, command))}
      >
        <span className="menu-check">{command.checked?.(session) && <Check size={14} />}</span>
        <span className="grow">{labelOf(session, command)}</span>
        {shortcutOf(session, command) && <kbd>{shortcutOf(session, command)}</kbd>}
      </MenuItem>
    )
  })
}

interface ChoiceProps {
  label: string
  disabled?: boolean
  onChoose: () => void
}

export function Choice({ label, disabled, onChoose }: ChoiceProps): ReactElement {
  return (
    <MenuItem className="menu-item" textValue={label} isDisabled={disabled} onAction={onChoose}>
      {label}
    </MenuItem>
  )
}

interface MenuButtonProps {
  label: string
  icon?: LucideIcon
  iconOnly?: boolean
  /** For a menu that a key opens too. */
  open?: [isOpen: boolean, setOpen: (isOpen: boolean) => void]
  className?: string
  children: ReactNode
}

export function MenuButton({
  label,
  icon: Icon,
  iconOnly,
  open,
  className = '',
  children,
}: MenuButtonProps): ReactElement {
  return (
    <MenuTrigger isOpen={open?.[0]} onOpenChange={open?.[1]}>
      <Button className={`button ${iconOnly ? 'icon-only' : ''}`} aria-label={label}>
        {Icon && <Icon size={16} aria-hidden />}
        {!iconOnly && <span>{label}</span>}
        {!iconOnly && <ChevronDown size={13} aria-hidden />}
      </Button>
      <Popover className="popover" offset={4}>
        <Menu className={`menu ${className}`} autoFocus="first">
          {children}
        </Menu>
      </Popover>
    </MenuTrigger>
  )
}
