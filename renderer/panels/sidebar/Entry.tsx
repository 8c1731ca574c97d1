import type { Item, TableName } from '@shared/model/level'
import type { MouseEvent, ReactElement } from 'react'
import { useStore } from 'zustand'
import { focusName } from '../../commands/edit'
import { OwnMark } from '../../features/project/Sharing'
import { useSession } from '../../ui/hooks'
import { ItemIcon } from '../../ui/ItemIcon'
import { shownName } from '../../session/names'

export function Entry({
  table,
  item,
  onClick,
}: {
  table: TableName
  item: Item
  onClick: (event: MouseEvent) => void
}): ReactElement {
  const session = useSession()
  return (
    <button
      className="entry"
      aria-pressed={useStore(session.selection, () => session.selection.has({ table, id: item.id }))}
      onClick={onClick}
      onDoubleClick={focusName}
      onContextMenu={(event) => session.contextMenu.openFor({ table, id: item.id }, event)}
    >
      <ItemIcon table={table} id={item.id} />
      <span className="grow">{shownName(item)}</span>
      <OwnMark table={table} id={item.id} />
    </button>
  )
}
