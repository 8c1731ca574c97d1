import type { Reference } from '../model/fields/rewrite'
import { tableOf, TABLES, type Item, type Level, type TableName } from '../model/level'
import {
  hasStartWaypoint,
  isMissing,
  keyOf,
  missingUses,
  settingsWithReferences,
  withReferences,
} from '../model/references'
import type { Npc } from '../model/schema'
import { applyPatch, type Change } from './patch'

type Replacement = (table: TableName, id: string) => string | null

function changesFor(level: Level, table: TableName, mend: (item: Item) => Item | null): Change[] {
  const items = new Map<string, Item | null>()
  for (const item of tableOf(level, table).values()) {
    const mended = mend(item)
    if (mended !== item) items.set(item.id, mended)
  }
  return items.size > 0 ? [{ type: 'items', table, items }] : []
}

/** The changes that put another id in the place of each reference, or with null clear it. */
export function replacingReferences(level: Level, replace: Replacement): Change[] {
  const settings = settingsWithReferences(level, replace)
  return [
    ...TABLES.flatMap((table) => changesFor(level, table, (item) => withReferences(table, item, replace))),
    ...(settings === level.settings ? [] : [{ type: 'settings', settings } as const]),
  ]
}

function restartingRoutes(level: Level, isKept: (npc: Npc) => boolean): Change[] {
  const lost = [...level.npcs.values()].filter((npc) => !hasStartWaypoint(level, npc) && !isKept(npc))
  const items = new Map(lost.map((npc) => [npc.id, { ...npc, startWaypoint: 0 }]))
  return items.size > 0 ? [{ type: 'items', table: 'npcs', items }] : []
}

/** The changes that clear each reference to nothing, but for those that `before` already had. */
export function mending(level: Level, before?: Level): Change[] {
  let kept: Set<string> | undefined
  const isKept = (target: Reference): boolean => {
    kept ??= new Set(before && missingUses(before).map((use) => keyOf(use.target)))
    return kept.has(keyOf(target))
  }
  const cleared = replacingReferences(level, (table, id) =>
    !isMissing(level, { table, id }) || isKept({ table, id }) ? id : null,
  )
  const wasLost = ({ id, routeId }: Npc): boolean => {
    const earlier = before?.npcs.get(id)
    return before !== undefined && earlier?.routeId === routeId && !hasStartWaypoint(before, earlier)
  }
  return [...cleared, ...restartingRoutes(applyPatch(level, cleared).level, wasLost)]
}

/** The level as it plays, for a reader that could make nothing of a reference to nothing. */
export const withoutMissingReferences = (level: Level): Level => applyPatch(level, mending(level)).level
