import { SHARED_TABLES, TABLES, TERRAIN_GRID, type Item, type Level, type SharedTable } from '../level'
import { keyOf, SETTINGS, usesFrom, type Owner } from '../references'
import { repairOf } from '../repairs'
import { GAME_SETTINGS, isLinked, isSharedTable } from './project'
import { isPainted } from './resolve'

/** All that the level rests on: what is painted, what its own items and settings name, and so on. */
function needs(level: Level): Owner[] {
  const own = TABLES.flatMap((table) => Array.from(level[table].keys(), (id) => ({ table, id }))).filter(
    (owner) => !isLinked(level, owner),
  )
  const painted = (['terrains', 'layers'] as const).flatMap((table) =>
    [...level[table].keys()].filter((id) => isPainted(level, table, id)).map((id) => ({ table, id })),
  )
  return [GAME_SETTINGS, ...painted, ...usesFrom(level, [SETTINGS, ...own]).map(({ target }) => target)]
}

const neededKeys = (level: Level): Set<string> => new Set(needs(level).map(keyOf))

/** The keys of the project's parts that the level uses. One that it lacks counts too, as the project may come to have it. */
export function neededFromProject(level: Level): string[] {
  const isLacking = ({ table, id }: Owner): boolean => {
    if (!isSharedTable(table)) return false
    const item = level[table].get(id)
    return !item || repairOf(item, 'madeUp') !== undefined
  }
  return [
    ...new Set(
      needs(level)
        .filter((need) => isLinked(level, need) || isLacking(need))
        .map(keyOf),
    ),
  ]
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
