import { useRef, type ReactElement } from 'react'
import { Menu, Popover } from 'react-aria-components'
import { useStore } from 'zustand'
import { CLIPBOARD_ITEMS, TURN_ITEMS, type Listed } from '../commands/menus'
import { t } from '../session/stores/app'
import { contextMenuStore, type MenuSubject } from '../session/stores/context-menu'
import { hasMapSelection, selection, soleSelected } from '../session/stores/selection'
import { CommandItems } from '../ui/Menu'

function itemsFor(subject: MenuSubject): Listed[] {
  const reverse: Listed[] = soleSelected('patrolRoutes') ? ['reverseRoute'] : []
  if (subject === 'map') return [...CLIPBOARD_ITEMS, '-', ...TURN_ITEMS, ...reverse, '-', 'selectAll', 'fit']
  if (selection().node) return ['duplicate', 'delete']
  if (hasMapSelection()) return ['cut', 'copy', 'duplicate', 'rename', ...reverse, '-', 'delete']
  return ['duplicate', 'rename', '-', 'deleteDefinition']
}

export function ContextMenu(): ReactElement {
  const { at, subject } = useStore(contextMenuStore)
  const anchor = useRef<HTMLSpanElement>(null)
  const close = (): void => contextMenuStore.setState({ at: null })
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
          <CommandItems ids={itemsFor(subject)} close={close} />
        </Menu>
      </Popover>
    </>
  )
}
