import { cellAt } from '../grid/cell'
import { newId } from '../model/ids'
import { floorTerrain, gridOf, inOrder, TERRAIN_GRID, terrainCode, type Level, type TableName } from '../model/level'
import { freeSymbol } from '../model/new-level'
import type { CostLayer, Terrain } from '../model/schema'
import { Draft } from './draft'
import { nameObjectsByTag } from './project/tagging'
import type { Reference } from '../model/fields/rewrite'
import { isSharedTable } from '../model/project/project'
import { isMissing, keyOf, referencesOf } from '../model/references'

export type OrderedTable = 'terrains' | 'layers' | 'profiles'
/** Those that are the same in any level, but for the objects that they name. */
const PLAIN_TABLES = ['npcTypes', 'trees', 'propTypes', 'variables', 'ownNodes', 'placeChoices'] as const
export const SHAREABLE_TABLES = ['terrains', 'profiles', ...PLAIN_TABLES] as const
export type ShareableTable = (typeof SHAREABLE_TABLES)[number]

export const nextOrder = (level: Level, table: OrderedTable): number =>
  Math.max(-1, ...Array.from<{ order: number }>(level[table].values()).map((item) => item.order)) + 1

export function addLayer(draft: Draft, layer: Omit<CostLayer, 'order'>, cells?: Uint8Array): void {
  const { width, height } = draft.level
  draft.put('layers', { ...layer, order: nextOrder(draft.level, 'layers') })
  draft.apply({ type: 'grids', width, height, grids: new Map([[layer.id, cells ?? new Uint8Array(width * height)]]) })
}

/** Adds a terrain, or replaces the one with its id. Its symbol is whichever this level can give it. */
export function adoptTerrain(draft: Draft, terrain: Terrain): void {
  const { terrains } = draft.level
  const own = terrains.get(terrain.id)
  draft.put('terrains', {
    ...terrain,
    symbol: own?.symbol ?? freeSymbol(terrains.values(), terrain.id, terrain.symbol),
    order: own?.order ?? nextOrder(draft.level, 'terrains'),
  })
}

/** A level always keeps its floor terrain and its default profile. */
export const canRemove = (level: Level, table: TableName, id: string): boolean =>
  !(table === 'terrains' && id === level.settings.floorTerrainId) &&
  !(table === 'profiles' && id === level.settings.defaultProfileId)

/** Removes items of any table. Cells of a removed terrain become floor. */
export function removeItems(draft: Draft, table: TableName, ids: string[]): void {
  const { level } = draft
  const { width, height } = level
  const doomed = ids.filter((id) => level[table].has(id) && canRemove(level, table, id))
  if (doomed.length === 0) return
  if (table === 'layers') draft.apply({ type: 'grids', width, height, grids: new Map(doomed.map((id) => [id, null])) })
  if (table === 'terrains') {
    const codes = new Set([...level.terrains.values()].filter(({ id }) => doomed.includes(id)).map(terrainCode))
    const floor = terrainCode(floorTerrain(level))
    draft.paint(TERRAIN_GRID, (set) =>
      gridOf(level, TERRAIN_GRID).forEach((code, cell) => codes.has(code) && set(...cellAt(level, cell), floor)),
    )
  }
  draft.remove(table, ...doomed)
}

export function reorder(draft: Draft, table: OrderedTable, id: string, by: number): void {
  const ids = inOrder<{ id: string; order: number }>(draft.level[table]).map((item) => item.id)
  const from = ids.indexOf(id)
  if (from < 0 || ids[from + by] === undefined) return
  ids.splice(from + by, 0, ...ids.splice(from, 1))
  ids.forEach((other, order) => draft.update(table, other, { order }))
}

/** The definitions that these need, directly or not, and that the level lacks. */
function lackingFor(level: Level, source: Level, wanted: readonly Reference[]): Reference[] {
  const needs = new Map(wanted.map((reference) => [keyOf(reference), reference]))
  for (const owner of needs.values()) {
    for (const need of referencesOf(source, owner)) {
      const isTaken = need.table !== 'terrains' && isSharedTable(need.table) && isMissing(level, need)
      if (isTaken) needs.set(keyOf(need), need)
    }
  }
  return [...needs.values()]
}

/** The source, with these definitions naming by tag the objects that the level lacks, as their ids mean nothing there. */
export function taggedFor(level: Level, source: Level, definitions: readonly Reference[]): Level {
  const tagged = new Draft(source)
  for (const table of PLAIN_TABLES)
    for (const { id } of definitions.filter((each) => each.table === table))
      nameObjectsByTag(tagged, { table, id }, (other, otherId) => !level[other].has(otherId))
  return tagged.level
}

/** Copies definitions from another level, with what they need. They keep their ids, so taking them again updates them. */
export function takeDefinitions(draft: Draft, source: Level, chosen: readonly Reference[]): void {
  const wanted = lackingFor(draft.level, source, chosen)
  const isWanted = (table: TableName) => (item: { id: string }) =>
    wanted.some((entry) => entry.table === table && entry.id === item.id)
  for (const terrain of inOrder(source.terrains).filter(isWanted('terrains'))) adoptTerrain(draft, terrain)
  // A weight means nothing without its layer, so that comes too, empty.
  for (const layer of inOrder(source.layers).filter(isWanted('layers')))
    if (!draft.level.layers.has(layer.id)) addLayer(draft, layer)
  for (const profile of inOrder(source.profiles).filter(isWanted('profiles'))) {
    draft.put('profiles', {
      ...profile,
      order: draft.level.profiles.get(profile.id)?.order ?? nextOrder(draft.level, 'profiles'),
    })
  }
  const tagged = taggedFor(draft.level, source, wanted)
  for (const table of PLAIN_TABLES) draft.putAll(table, [...tagged[table].values()].filter(isWanted(table)))
}

/** Takes from another level those of these definitions that this one lacks. */
export const takeMissing = (draft: Draft, source: Level, needs: readonly Reference[]): void =>
  takeDefinitions(
    draft,
    source,
    needs.filter((need) => isMissing(draft.level, need)),
  )

/** Copies cost layers from another level, top left to top left. A layer of the same name is painted over. */
export function takeCostLayers(draft: Draft, source: Level, layers: readonly CostLayer[]): void {
  for (const layer of layers) {
    const id = inOrder(draft.level.layers).find(({ name }) => name === layer.name)?.id ?? newId()
    if (!draft.level.layers.has(id)) addLayer(draft, { ...layer, id })
    draft.paint(id, (set) => gridOf(source, layer.id).forEach((value, cell) => set(...cellAt(source, cell), value)))
  }
}
