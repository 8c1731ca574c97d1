import { overriddenProperties, overridesOf, traitsOf, TYPED, typeOf, type TypedTable } from '../model/inheritance'
import type { Item } from '../model/level'
import type { Draft } from './draft'

/** The key of one trait, or null for all the traits and custom properties. */
export type Scope = string | null

const keysIn = (scope: Scope, item: Item<TypedTable>): string[] =>
  overridesOf(item).filter((key) => scope === null || key === scope)

/** The object follows its type again. */
export function resetOverrides(draft: Draft, table: TypedTable, id: string, scope: Scope): void {
  const item = draft.level[table].get(id)
  const type = item && typeOf(draft.level, table, item)
  if (!item || !type) return
  const keys = keysIn(scope, item)
  const dropped = scope === null ? overriddenProperties(draft.level, table, item) : []
  draft.put(table, {
    ...item,
    ...traitsOf(type, keys),
    overrides: overridesOf(item).filter((key) => !keys.includes(key)),
    properties: item.properties.filter((property) => !dropped.includes(property)),
  } as Item<TypedTable>)
}

/** The type takes the object's values, and with it every object that does not override them. */
export function applyToType(draft: Draft, table: TypedTable, id: string, scope: Scope): void {
  const item = draft.level[table].get(id)
  const type = item && typeOf(draft.level, table, item)
  if (!item || !type) return
  const own = scope === null ? item.properties : []
  draft.update(TYPED[table].types, type.id, {
    ...traitsOf(item, keysIn(scope, item)),
    properties: type.properties.map((property) => own.find(({ name }) => name === property.name) ?? property),
  })
  resetOverrides(draft, table, id, scope)
}
