import { valuesIn, type Fields, type Values } from './fields/field'
import type { Item, ObjectTable, TableName, Tables } from './level'
import { TRAIT_FIELDS } from './objects/npc-traits'
import { PROP_TRAIT_FIELDS } from './objects/prop-traits'
import type { Property } from './schema'

// In a file an object has only its overrides. In a level it has every trait, so that nothing else need look up its type.

/** The kinds of object that have a type: where their types are, and what they inherit. */
export const TYPED = {
  npcs: { types: 'npcTypes', traits: TRAIT_FIELDS },
  props: { types: 'propTypes', traits: PROP_TRAIT_FIELDS },
} as const satisfies Partial<Record<ObjectTable, { types: TableName; traits: Fields }>>

export type TypedTable = keyof typeof TYPED
export type TypeTable = (typeof TYPED)[TypedTable]['types']
export const TYPED_TABLES = Object.keys(TYPED) as TypedTable[]
export const isTypedTable = (table: string): table is TypedTable => Object.hasOwn(TYPED, table)

type Types = Pick<Tables, TypeTable>

export const traitKeysOf = (table: TypedTable): string[] => Object.keys(TYPED[table].traits)
export const overridesOf = ({ overrides }: Item<TypedTable>): string[] => overrides

/** Undefined for an item of a kind that has none. */
export const typeOf = (level: Types, table: TableName, item: Item): Item<TypeTable> | undefined =>
  isTypedTable(table) ? level[TYPED[table].types].get((item as Item<TypedTable>).typeId ?? '') : undefined

export const traitsOf = (item: object, keys: readonly string[]): Values =>
  Object.fromEntries(keys.map((key) => [key, valuesIn(item)[key]]))

function differIn(key: string, item: object, other: object | undefined): boolean {
  const [own, others] = [valuesIn(item)[key], other && valuesIn(other)[key]]
  return own !== others && (typeof own !== 'object' || JSON.stringify(own) !== JSON.stringify(others))
}

/** The object with its type's value for each trait that it does not override. It is the same object if it had them. */
export function inheriting<T extends Item<TypedTable>>(level: Types, table: TypedTable, item: T): T {
  if (item.typeId === null) return item.overrides.length > 0 ? { ...item, overrides: [] } : item
  const type = typeOf(level, table, item)
  const stale = traitKeysOf(table).filter(
    (key) => type && differIn(key, item, type) && !overridesOf(item).includes(key),
  )
  return type && stale.length > 0 ? { ...item, ...traitsOf(type, stale) } : item
}

/** Marks as overrides the traits that an edit has set apart from the type. `before` is absent for a new object. */
export function overriding<T extends Item<TypedTable>>(level: Types, table: TypedTable, item: T, before?: T): T {
  if (item.typeId === null) return item
  const type = typeOf(level, table, item)
  const overrides = traitKeysOf(table).filter(
    (key) => overridesOf(item).includes(key) || (differIn(key, item, type) && differIn(key, item, before)),
  )
  return String(overrides) === String(item.overrides) ? item : { ...item, overrides }
}

/** The custom properties of its type for which the object has a value of its own. */
export const overriddenProperties = (level: Types, table: ObjectTable, item: Item<ObjectTable>): Property[] =>
  item.properties.filter((own) => typeOf(level, table, item)?.properties.some(({ name }) => name === own.name))

/** The type's custom properties, each with the object's own value where it has one, and then the object's others. */
export function propertiesOf(level: Types, table: ObjectTable, item: Item<ObjectTable>): Property[] {
  const inherited = typeOf(level, table, item)?.properties ?? []
  return [
    ...inherited.map((property) => item.properties.find(({ name }) => name === property.name) ?? property),
    ...item.properties.filter((property) => !inherited.some(({ name }) => name === property.name)),
  ]
}
