import { tagIn } from './fields/field'
import type { TagUse } from './fields/rewrite'
import { byId, tableOf, type Item, type Tables } from './level'
import type { Zone } from './schema'

// What is shared holds no id of anything in one level. It names a tag, and each level says what has that tag.

const TAGGED_TABLES = ['zones', 'props', 'doors', 'lamps', 'links', 'npcs'] as const
export type TaggedTable = (typeof TAGGED_TABLES)[number]
/** Those whose tags can name a place. */
export const PLACE_TABLES = ['zones', 'props', 'doors', 'lamps'] as const

export const isTaggedTable = (table: string): table is TaggedTable => TAGGED_TABLES.some((each) => each === table)

const indexes = new WeakMap<object, ReadonlyMap<string, readonly Item<TaggedTable>[]>>()

/** The items that have each tag, by id. */
export function byTag<Table extends TaggedTable>(
  level: Tables,
  table: Table,
): ReadonlyMap<string, readonly Item<Table>[]> {
  const items = tableOf(level, table)
  if (!indexes.has(items)) {
    const index = new Map<string, Item<Table>[]>()
    for (const item of byId(items)) {
      for (const tag of new Set(item.tags)) (index.get(tag) ?? index.set(tag, []).get(tag))?.push(item)
    }
    indexes.set(items, index)
  }
  return indexes.get(items) as ReadonlyMap<string, readonly Item<Table>[]>
}

/** The item with this id, or all those with this tag. */
export function itemsNamed<Table extends TaggedTable>(
  level: Tables,
  table: Table,
  name: string,
): readonly Item<Table>[] {
  const [tag, item] = [tagIn(name), tableOf(level, table).get(name)]
  return tag === undefined ? (item ? [item] : []) : (byTag(level, table).get(tag) ?? [])
}

/** Where only one zone can be meant, a tag means the first. */
export const zoneNamed = (level: Tables, name: string): Zone | undefined => itemsNamed(level, 'zones', name)[0]

export const tablesFor = ({ table, isPlace }: Omit<TagUse, 'tag'>): readonly TaggedTable[] =>
  isPlace ? PLACE_TABLES : isTaggedTable(table) ? [table] : []

export const isTagInUse = (level: Tables, use: TagUse): boolean =>
  tablesFor(use).some((table) => byTag(level, table).has(use.tag))
