import { SHARED_TABLES, TABLES, TERRAIN_GRID, type Item, type Level, type SharedTable } from '../level'
import { keyOf, SETTINGS, usesFrom } from '../references'
import { GAME_SETTINGS, isLinked } from './project'
import { isPainted } from './resolve'

/**
 * The keys of all that the level rests on: what is painted, what its own items and settings name, and so on. A name
 * that finds nothing counts too, as the project may come to have it.
 */
export function neededKeys(level: Level): Set<string> {
  const own = TABLES.flatMap((table) => Array.from(level[table].keys(), (id) => ({ table, id }))).filter(
    (owner) => !isLinked(level, owner),
  )
  const painted = (['terrains', 'layers'] as const).flatMap((table) =>
    [...level[table].keys()].filter((id) => isPainted(level, table, id)).map((id) => ({ table, id })),
  )
  const named = usesFrom(level, [SETTINGS, ...own]).map(({ target }) => target)
  return new Set([GAME_SETTINGS, ...painted, ...named].map(keyOf))
}

/** The level with no project. Of the project's definitions it keeps those that it needs. */
export function standalone(level: Level): Level {
  if (!level.project) return level
  const needed = neededKeys(level)
  const isKept = (table: SharedTable, id: string): boolean =>
    !isLinked(level, { table, id }) ||
    needed.has(keyOf({ table, id })) ||
    (table === 'profiles' && level.profiles.size === 1)
  const tables = SHARED_TABLES.map((table) => [
    table,
    new Map<string, Item>([...level[table]].filter(([id]) => isKept(table, id))),
  ])
  const grids = new Map([...level.grids].filter(([id]) => id === TERRAIN_GRID || isKept('layers', id)))
  return { ...level, ...Object.fromEntries(tables), grids, project: null }
}
