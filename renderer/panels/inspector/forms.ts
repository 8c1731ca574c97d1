import { TABLE_SCHEMAS, tableOf, type Item, type TableName } from '@shared/model/level'
import type { Session } from '../../session/session'
import { Form } from '../../ui/form'

/** A form whose every change is one undoable edit to all of the items. */
export function formFor<Table extends TableName>(
  session: Session,
  table: Table,
  items: readonly Item<Table>[],
): Form<Item<Table>> {
  return new Form<Item<Table>>(TABLE_SCHEMAS[table], items, (changes, mergeKey) =>
    session.document.change(
      'edit.change',
      (draft) =>
        draft.putAll(
          table,
          items.map((item) => ({ ...(tableOf(draft.level, table).get(item.id) ?? item), ...changes })),
        ),
      mergeKey,
    ),
  )
}

export interface InspectorProps<Table extends TableName> {
  form: Form<Item<Table>>
}
