import { useRef, type ReactElement } from 'react'
import { Menu, Popover } from 'react-aria-components'
import { useStore } from 'zustand'
import { CLIPBOARD_ITEMS, TURN_ITEMS, type Listed } from '../commands/menus'
import { t } from '../session/language'
import type { Session } from '../session/session'
import type { MenuSubject } from '../session/stores/context-menu'
import { useSession } from '../ui/hooks'
import { CommandItems } from '../ui/Menu'

function itemsFor(session: Session, subject: MenuSubject): Listed[] {
  const reverse: Listed[] = session.selection.sole('patrolRoutes') ? ['reverseRoute'] : []
  if (subject === 'map') return [...CLIPBOARD_ITEMS, '-', ...TURN_ITEMS, ...reverse, '-', 'selectAll', 'fit']
  if (session.selection.state.node)
    return ['cut', 'copy', 'paste', 'duplicate', 'rename', 'delete', '-', 'extract', 'fold', 'breakpoint']
  if (session.selection.isOnMap()) return ['cut', 'copy', 'duplicate', 'rename', ...reverse, '-', 'delete']
  return ['duplicate', 'rename', '-', 'deleteDefinition']
}

export function ContextMenu(): ReactElement {
  const session = useSession()
  const { at, subject } = useStore(session.contextMenu)
  const anchor = useRef<HTMLSpanElement>(null)
  const close = (): void => session.contextMenu.setState({ at: null })
  return (
    <>
      <span ref={anchor} style={{ position: 'fixed', left: at?.x, top: at?.y }} />
      <Popover
        className="popover"
        triggerRef={anchor}
        isOpen={at !== null}
        onOpenChange={close}
        placement="bottom start"
        offset={2}
      >
        <Menu className="menu" aria-label={t('menu.edit')} autoFocus onClose={close}>
          <CommandItems ids={itemsFor(session, subject)} close={close} />
        </Menu>
      </Popover>
    </>
  )
}
