import { tagsIn, type Reference, type TagUse } from './fields/rewrite'
import { TYPED, TYPED_TABLES } from './inheritance'
import { byId, fieldsOf, tableOf, type Item, type Level } from './level'
import { keyOf, referencesOf } from './references'

/** The things that act in any run, whichever NPCs are looked at. */
export const reactingThings = (level: Level): Reference[] =>
  (['props', 'zones'] as const).flatMap((table) => byId<Item>(level[table]).map(({ id }) => ({ table, id })))

/** The items, and all that they name in turn, but for types: an object has all of its type's traits that it uses. */
export function inPlayWith(level: Level, items: readonly Reference[]): (Reference & { item: Item })[] {
  const reached = new Map(items.map((reference) => [keyOf(reference), reference]))
  for (const owner of reached.values()) {
    for (const target of referencesOf(level, owner)) {
      if (!TYPED_TABLES.some((table) => TYPED[table].types === target.table)) reached.set(keyOf(target), target)
    }
  }
  return [...reached.values()].flatMap(({ table, id }) => {
    const item = tableOf(level, table).get(id)
    return item ? [{ table, id, item }] : []
  })
}

/** The tags that these items rest on, each once for each item that names it. */
export function tagsNeededBy(
  level: Level,
  items: readonly Reference[],
): (TagUse & { owner: Reference; name: string })[] {
  return inPlayWith(level, items).flatMap(({ table, id, item }) => {
    const uses = new Map(tagsIn(fieldsOf(table), item).map((use) => [`${use.table} ${use.tag}`, use]))
    return Array.from(uses.values(), (use) => ({ ...use, owner: { table, id }, name: item.name }))
  })
}
