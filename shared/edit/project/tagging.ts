import { asTag, MOST_TAG_LENGTH } from '../../model/fields/field'
import type { Tree } from '../../model/schema'
import { withReferences } from '../../model/references'
import { zonesByTag } from '../../model/tags'
import type { Editable } from '../patch'

/** A tag that the zone alone has. If it has none, it gets one after its name. */
function tagFor(draft: Editable, zoneId: string): string | undefined {
  const zone = draft.level.zones.get(zoneId)
  if (!zone) return undefined
  const tagged = zonesByTag(draft.level)
  const own = zone.tags.find((tag) => tagged.get(tag)?.length === 1)
  if (own) return own
  const stem =
    zone.name
      .replaceAll(/[,，#]/g, ' ')
      .trim()
      .toLowerCase()
      .slice(0, MOST_TAG_LENGTH - 8)
      .trim() || 'zone'
  let tag = stem
  for (let number = 2; tagged.has(tag); number++) tag = `${stem} ${number}`
  draft.apply({ type: 'items', table: 'zones', items: new Map([[zoneId, { ...zone, tags: [...zone.tags, tag] }]]) })
  return tag
}

/** Has the tree name its zones by tag, so that it means the same here and can work in another level. */
export function nameZonesByTag(draft: Editable, tree: Tree, isMeant = (_zoneId: string): boolean => true): void {
  const tagged = withReferences('trees', tree, (table, id) => {
    const tag = table === 'zones' && isMeant(id) ? tagFor(draft, id) : undefined
    return tag === undefined ? id : asTag(tag)
  })
  if (tagged && tagged !== tree) draft.apply({ type: 'items', table: 'trees', items: new Map([[tree.id, tagged]]) })
}
