import { rewriteOrRemove, type Rewrites } from './fields/rewrite'
import { fieldsOf, inOrder, type Item, type Level, type TableName } from './level'
import type { Npc } from './schema'
import { SETTING_FIELDS, type Settings } from './settings'

// Deleting an item and loading a merged file both leave references to mend. Each function here gives back
// the very same object when nothing in it dangles.

const clearing = (level: Level): Rewrites => ({ reference: (table, id) => (level[table].has(id) ? id : null) })

function startOnRoute(npc: Npc, level: Level): Npc {
  const waypoints = level.patrolRoutes.get(npc.routeId ?? '')?.waypoints ?? []
  return npc.startWaypoint < Math.max(1, waypoints.length) ? npc : { ...npc, startWaypoint: 0 }
}

/** For what points into another item by something other than an id. */
const FURTHER_MENDING: { [Table in TableName]?: (item: Item<Table>, level: Level) => Item<Table> } = {
  npcs: startOnRoute,
}

/** Null when the item cannot do without what is gone. */
export function mendItem<Table extends TableName>(table: Table, item: Item<Table>, level: Level): Item<Table> | null {
  const mended = rewriteOrRemove(fieldsOf(table), item, clearing(level))
  return mended && (FURTHER_MENDING[table]?.(mended, level) ?? mended)
}

/** A level cannot do without a floor and a default profile, so the first of each stands in. */
export function mendSettings(level: Level): Settings {
  const standIn = { terrains: inOrder(level.terrains)[0].id, profiles: inOrder(level.profiles)[0].id }
  const reference: Rewrites['reference'] = (table, id) =>
    level[table].has(id) ? id : table === 'terrains' || table === 'profiles' ? standIn[table] : null
  return rewriteOrRemove(SETTING_FIELDS, level.settings, { reference }) ?? level.settings
}
