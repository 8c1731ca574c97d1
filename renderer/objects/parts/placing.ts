import type { Draft } from '@shared/edit/draft'
import { centreOf, distance, isOnMap, type Cell } from '@shared/grid/cell'
import { newId, numberedName } from '@shared/model/ids'
import type { ItemInput, ObjectTable } from '@shared/model/level'
import { t } from '../../session/language'
import type { Session } from '../../session/session'
import type { Gesture, Pointer } from '../../session/stores/pointer'
import { editing, mayEdit } from '../../tools/tool'
import { facingToward } from './handles'

/** The name gets a number. Without one, the object is named after its kind. */
type Fields<Table extends ObjectTable> = Omit<ItemInput<Table>, 'id' | 'name'> & { name?: string }

/** The pointer must leave the cell by this much before a drag counts as turning. */
const TURN_DISTANCE = 0.8

/** A press places an object, and a drag goes on shaping it. `prepare` makes any other change that goes with it. */
export function placing<Table extends ObjectTable>(
  table: Table,
  start: (session: Session, cell: Cell) => (pointer: Pointer) => Fields<Table>,
  prepare?: (session: Session, draft: Draft, fields: Fields<Table>) => void,
): (session: Session, pointer: Pointer) => Gesture | undefined {
  return (session, pointer) => {
    const { level } = session
    if (!isOnMap(level, pointer.cell) || !mayEdit(session, table, t(`table.${table}`))) return undefined
    const shape = start(session, pointer.cell)
    const { name: stem = t(`kind.${table}`) } = shape(pointer)
    const identity = { id: newId(), name: numberedName(stem, level[table].values()) }
    const transaction = session.document.begin('edit.place')
    const place = (at: Pointer): boolean =>
      transaction.replace((draft) => {
        prepare?.(session, draft, shape(at))
        draft.put(table, { ...shape(at), ...identity } as ItemInput<Table>)
      })
    if (place(pointer)) session.selection.selectItem(table, identity.id)
    return editing(transaction, place)
  }
}

export const draggedFacing = (cell: Cell, { point }: Pointer, otherwise: number): number =>
  distance(centreOf(cell), point) < TURN_DISTANCE ? otherwise : facingToward(cell, point)
