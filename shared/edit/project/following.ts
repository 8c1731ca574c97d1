import { SHARED_TABLES, TERRAIN_GRID, terrainCode, type Item, type Level } from '../../model/level'
import { withProjectDefinitions } from '../../model/project/resolve'
import type { Change } from '../patch'

function entriesBetween<T>(before: ReadonlyMap<string, T>, after: ReadonlyMap<string, T>): Map<string, T | null> {
  const ids = [...new Set([...before.keys(), ...after.keys()])].filter((id) => before.get(id) !== after.get(id))
  return new Map(ids.map((id) => [id, after.get(id) ?? null]))
}

function changesTo(level: Level, next: Level): Change[] {
  if (!level.project || !next.project) return []
  const { width, height } = level
  const [was, is] = [level.project.linked, next.project.linked]
  const keys = new Map([...was, ...is].filter((key) => was.has(key) !== is.has(key)).map((key) => [key, is.has(key)]))
  const grids = new Map<string, Uint8Array | null>()
  for (const id of level.grids.keys()) if (id !== TERRAIN_GRID && !next.layers.has(id)) grids.set(id, null)
  for (const id of next.layers.keys()) if (!level.grids.has(id)) grids.set(id, new Uint8Array(width * height))
  const changes: (Change | false)[] = [
    ...SHARED_TABLES.map(
      (table): Change | false =>
        next[table] !== level[table] && {
          type: 'items',
          table,
          items: entriesBetween<Item>(level[table], next[table]),
        },
    ),
    grids.size > 0 && { type: 'grids', width, height, grids },
    next.settings !== level.settings && { type: 'settings', settings: next.settings },
    keys.size > 0 && { type: 'linked', keys },
  ]
  return changes.filter((change) => change !== false)
}

/** The changes that bring the level's linked definitions and settings into line with its project's. */
export const followingProject = (level: Level): Change[] => changesTo(level, withProjectDefinitions(level))

/** The changes that add those of the project's definitions which the level neither has nor has just deleted. */
export const uncoveringProject = (level: Level): Change[] => changesTo(level, withProjectDefinitions(level, 'absent'))

/** Tells the changes that would paint a layer or a terrain which the level had, and has lost with its project's. */
export function restsOnLostCells(before: Level, after: Level): (change: Change) => boolean {
  const lostCodes = [...before.terrains.values()].filter(({ id }) => !after.terrains.has(id)).map(terrainCode)
  const isLost = (grid: string, cells: Uint8Array | null): boolean =>
    grid === TERRAIN_GRID
      ? lostCodes.some((code) => cells?.includes(code))
      : before.grids.has(grid) && !after.grids.has(grid)
  return (change) =>
    (change.type === 'cells' && isLost(change.grid, change.values)) ||
    (change.type === 'grids' && [...change.grids].some(([grid, cells]) => isLost(grid, cells)))
}
