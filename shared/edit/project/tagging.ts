import { asTag, MOST_TAG_LENGTH } from '../../model/fields/field'
import { overriding } from '../../model/inheritance'
import { tableOf, type SharedTable } from '../../model/level'
import { withReferences } from '../../model/references'
import { byTag, isTaggedTable, type TaggedTable } from '../../model/tags'
import type { Editable } from '../patch'

/** A tag that the object alone has. If it has none, it gets one after its name. */
function tagFor(draft: Editable, table: TaggedTable, id: string): string | undefined {
  const item = tableOf(draft.level, table).get(id)
  if (!item) return undefined
  const tagged = byTag(draft.level, table)
  const own = item.tags.find((tag) => tagged.get(tag)?.length === 1)
  if (own) return own
  const stem =
    item.name
      .replaceAll(/[,，#\s]+/g, ' ')
      .trim()
      .toLowerCase()
      .slice(0, MOST_TAG_LENGTH - 8)
      .trim() || table
  let tag = stem
  for (let number = 2; tagged.has(tag); number++) tag = `${stem} ${number}`
  const next = { ...item, tags: [...item.tags, tag] }
  // A prop has its tags from its type.
  const kept = table === 'props' && 'usedBy' in next ? overriding(draft.level, table, next) : next
  draft.apply({ type: 'items', table, items: new Map([[id, kept]]) })
  return tag
}

/** Has a definition name objects by tag, so that it means the same here and can work in another level. */
export function nameObjectsByTag(
  draft: Editable,
  { table, id }: { table: SharedTable; id: string },
  isMeant = (_table: TaggedTable, _id: string): boolean => true,
): void {
  const item = tableOf(draft.level, table).get(id)
  const tagged =
    item &&
    withReferences(table, item, (other, otherId) => {
      const tag = isTaggedTable(other) && isMeant(other, otherId) ? tagFor(draft, other, otherId) : undefined
      return tag === undefined ? otherId : asTag(tag)
    })
  if (tagged && tagged !== item) draft.apply({ type: 'items', table, items: new Map([[id, tagged]]) })
}
