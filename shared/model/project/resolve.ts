import isEqual from 'fast-deep-equal'
import {
  listed,
  SHARED_TABLES,
  TERRAIN_GRID,
  terrainCode,
  type Item,
  type Level,
  type ProjectLink,
  type SharedTable,
} from '../level'
import { LIMITS } from '../limits'
import { freeSymbol } from '../new-level'
import { keyOf } from '../references'
import { repairOf, withRepair } from '../repairs'
import { GAME_SETTINGS } from './project'
import { gameSettingsOf } from './settings'

const MOST: Partial<Record<SharedTable, number>> = { layers: LIMITS.layers, terrains: LIMITS.terrains }

/** `absent` leaves alone whatever is linked already, which an edit may have changed and not yet shared. */
type Scope = 'all' | 'absent'

/** Whether any cell of the level has this terrain, or a cost on this layer. */
export function isPainted(level: Level, table: SharedTable, id: string): boolean {
  if (table === 'layers') return level.grids.get(id)?.some((cost) => cost > 0) ?? false
  const terrain = table === 'terrains' && level.terrains.get(id)
  return terrain ? (level.grids.get(TERRAIN_GRID)?.includes(terrainCode(terrain)) ?? false) : false
}

/** A terrain's symbol is the value of its cells, so each level keeps its own. */
function asLevelItem(table: SharedTable, items: Map<string, Item>, item: Item<SharedTable>): Item {
  if (table !== 'terrains' || !('symbol' in item)) return item
  const terrains = items as Map<string, Item<'terrains'>>
  return { ...item, symbol: terrains.get(item.id)?.symbol ?? freeSymbol(terrains.values(), item.id, item.symbol) }
}

function resolveTable(
  level: Level,
  { shared }: ProjectLink,
  table: SharedTable,
  linked: Set<string>,
  scope: Scope,
): ReadonlyMap<string, Item> {
  const items = new Map<string, Item>(level[table])
  for (const item of scope === 'all' ? items.values() : []) {
    if (shared[table].has(item.id) || !linked.delete(keyOf({ table, id: item.id }))) continue
    // The project has lost it. The level cannot do without what is painted, or without a profile.
    const isLastProfile = table === 'profiles' && items.size === 1 && shared.profiles.size === 0
    if (isLastProfile || isPainted(level, table, item.id)) items.set(item.id, withRepair(item, { type: 'madeUp' }))
    else items.delete(item.id)
  }
  for (const item of listed({ ...level, ...shared }, table)) {
    const [own, key] = [items.get(item.id), keyOf({ table, id: item.id })]
    const isOwn = own && !linked.has(key) && !repairOf(own, 'madeUp')
    if (scope === 'absent' && (own || linked.has(key))) continue
    if (isOwn || (!own && items.size >= (MOST[table] ?? Infinity))) continue
    const next = asLevelItem(table, items, item)
    if (!isEqual(next, own)) items.set(item.id, next)
    linked.add(key)
  }
  const isSame = items.size === level[table].size && [...items].every(([id, item]) => level[table].get(id) === item)
  return isSame ? level[table] : items
}

/**
 * The level with its project's definitions beside its own, and with the project's settings if it takes them. Its own
 * definition of an id hides the project's. The grids are left as they are.
 */
export function withProjectDefinitions(level: Level, scope: Scope = 'all'): Level {
  const { project } = level
  if (!project) return level
  const linked = new Set(project.linked)
  const tables = SHARED_TABLES.map((table) => [table, resolveTable(level, project, table, linked, scope)])
  const game = gameSettingsOf(project.shared.settings)
  const isStale = scope === 'all' && linked.has(keyOf(GAME_SETTINGS)) && !isEqual(game, gameSettingsOf(level.settings))
  return {
    ...level,
    ...Object.fromEntries(tables),
    settings: isStale ? { ...level.settings, ...game } : level.settings,
    project: { ...project, linked },
  }
}
