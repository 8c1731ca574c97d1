import { tagIn } from './fields/field'
import { byId, type Tables } from './level'
import type { Zone } from './schema'

// A shared tree holds no id of anything in one level. It names a tag, and each level says what has that tag.

const indexes = new WeakMap<Tables['zones'], Map<string, Zone[]>>()

/** The zones that have each tag, by id. */
export function zonesByTag({ zones }: Pick<Tables, 'zones'>): ReadonlyMap<string, Zone[]> {
  const known = indexes.get(zones)
  if (known) return known
  const index = new Map<string, Zone[]>()
  for (const zone of byId(zones))
    for (const tag of new Set(zone.tags)) index.set(tag, [...(index.get(tag) ?? []), zone])
  indexes.set(zones, index)
  return index
}

/** The zone that a node's parameter means: the one with that id, or the first with that tag. */
export function zoneNamed(level: Pick<Tables, 'zones'>, name: string): Zone | undefined {
  const tag = tagIn(name)
  return tag === undefined ? level.zones.get(name) : zonesByTag(level).get(tag)?.[0]
}
