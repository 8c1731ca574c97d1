import { nameOfDefinition } from '@shared/model/new-level'
import { say } from './language'

interface Named {
  id: string
  name: string
  order?: number
}

/** The order of names in a list, with “Guard 2” before “Guard 10”. */
export const byName = new Intl.Collator(undefined, { numeric: true }).compare

/** What the designer has put in an order keeps it, and all else goes by name. */
export const inListOrder = <Item extends Named>(items: Iterable<Item>): Item[] =>
  [...items].sort((a, b) => (a.order ?? 0) - (b.order ?? 0) || byName(a.name, b.name) || byName(a.id, b.id))

/** A terrain, layer or profile that nobody has renamed is shown in the window's language. */
export function shownName(item: Named): string {
  const name = item.order === undefined ? item.name : nameOfDefinition(item)
  return typeof name === 'string' ? name : say(name)
}
