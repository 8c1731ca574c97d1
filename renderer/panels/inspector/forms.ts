import type { Draft } from '@shared/edit/draft'
import { clampCell } from '@shared/grid/cell'
import { fieldsOf, isObjectTable, tableOf, type Item, type TableName } from '@shared/model/level'
import { areaOf, objectAt, relocate } from '@shared/model/placement'
import type { Session } from '../../session/session'
import { Form } from '../../ui/form'

/** A corner or a size that is typed in can push an area over the map's edge. */
function cropToMap(draft: Draft, table: TableName, id: string): void {
  const placed = isObjectTable(table) && objectAt(draft.level, table, id)
  if (placed && areaOf(placed)) draft.put(table, relocate(placed, (cell) => clampCell(draft.level, cell)).item)
}

/** A form whose every change is one undoable edit to all of the items. */
export function formFor<Table extends TableName>(
  session: Session,
  table: Table,
  items: readonly Item<Table>[],
): Form<Item<Table>> {
  return new Form<Item<Table>>(fieldsOf(table), items, (changes, mergeKey) =>
    session.document.change(
      'edit.change',
      (draft) => {
        draft.putAll(
          table,
          items.map((item) => ({ ...(tableOf(draft.level, table).get(item.id) ?? item), ...changes })),
        )
        for (const { id } of items) cropToMap(draft, table, id)
      },
      mergeKey,
    ),
  )
}

export interface InspectorProps<Table extends TableName> {
  form: Form<Item<Table>>
}
