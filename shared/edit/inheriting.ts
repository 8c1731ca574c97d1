import { inheriting, overriding, TYPED, TYPED_TABLES, type TypedTable } from '../model/inheritance'
import { tableOf, type Item, type Level } from '../model/level'
import type { Change } from './patch'

type Typed = Item<TypedTable>

function changing(level: Level, table: TypedTable, change: (item: Typed) => Typed): Change[] {
  const items = new Map<string, Typed>()
  for (const item of tableOf(level, table).values()) {
    const next = change(item)
    if (next !== item) items.set(item.id, next)
  }
  return items.size > 0 ? [{ type: 'items', table, items }] : []
}

/** The changes that give every object its type's traits. */
export const followingTypes = (level: Level): Change[] =>
  TYPED_TABLES.flatMap((table) => changing(level, table, (item) => inheriting(level, table, item)))

/** The same after an edit, where a trait that the edit set on an object becomes an override. */
export const keepingOverrides = (level: Level, before: Level): Change[] =>
  TYPED_TABLES.flatMap((table) => {
    const haveTypesChanged = level[TYPED[table].types] !== before[TYPED[table].types]
    if (level[table] === before[table] && !haveTypesChanged) return []
    return changing(level, table, (item) => {
      const earlier = before[table].get(item.id)
      if (item === earlier) return haveTypesChanged ? inheriting(level, table, item) : item
      return inheriting(level, table, overriding(level, table, item, earlier))
    })
  })
