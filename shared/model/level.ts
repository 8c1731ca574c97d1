import type { z } from 'zod'
import type { Point, Size } from '../grid/cell'
import { InputError } from '../text/input-error'
import { message, type MessageKey } from '../text/message'
import * as schema from './schema'

export const DEFINITION_SCHEMAS = {
  terrains: schema.terrainSchema,
  layers: schema.layerSchema,
  profiles: schema.profileSchema,
  presets: schema.presetSchema,
  trees: schema.treeSchema,
  scenarios: schema.scenarioSchema,
}
/** The things that stand somewhere on the map. */
export const OBJECT_SCHEMAS = {
  markers: schema.markerSchema,
  npcs: schema.npcSchema,
  coverPoints: schema.coverPointSchema,
  patrolRoutes: schema.patrolRouteSchema,
  doors: schema.doorSchema,
  links: schema.linkSchema,
  zones: schema.zoneSchema,
}
export const TABLE_SCHEMAS = { ...DEFINITION_SCHEMAS, ...OBJECT_SCHEMAS }

export type TableName = keyof typeof TABLE_SCHEMAS
export type ObjectTable = keyof typeof OBJECT_SCHEMAS
export type DefinitionTable = keyof typeof DEFINITION_SCHEMAS
export const TABLES = Object.keys(TABLE_SCHEMAS) as TableName[]
export const OBJECT_TABLES = Object.keys(OBJECT_SCHEMAS) as ObjectTable[]
export const DEFINITION_TABLES = Object.keys(DEFINITION_SCHEMAS) as DefinitionTable[]

type Items = { [Table in TableName]: z.infer<(typeof TABLE_SCHEMAS)[Table]> }
export type Item<Table extends TableName = TableName> = Items[Table]
export type ItemInput<Table extends TableName> = z.input<(typeof TABLE_SCHEMAS)[Table]>
export type Tables = { readonly [Table in TableName]: ReadonlyMap<string, Item<Table>> }

/** The key of the terrain in `Level.grids`. Every other key is a cost layer's id. */
export const TERRAIN_GRID = 'terrain'

export interface Grids extends Readonly<Size> {
  /** Row by row from the top left. */
  readonly grids: ReadonlyMap<string, Uint8Array>
}

/**
 * An edit makes a new `Level` that shares all that it left alone, so `===` tells what changed.
 * The exception is the cells of a grid, which change in place.
 */
export interface Level extends Tables, Grids {
  readonly settings: schema.Settings
  /** Top-level keys of the file that this version does not know. */
  readonly unknownKeys: Readonly<Record<string, unknown>>
}

export const tableOf = <Table extends TableName>(level: Tables, table: Table): ReadonlyMap<string, Item<Table>> =>
  level[table]

/** Validates an item and fills in its defaults. */
export const makeItem = <Table extends TableName>(table: Table, input: ItemInput<Table>): Item<Table> =>
  TABLE_SCHEMAS[table].parse(input) as Item<Table>

export function gridOf(level: Grids, id: string): Uint8Array {
  const grid = level.grids.get(id)
  if (!grid) throw new Error(`The level has no grid "${id}"`)
  return grid
}

/** Ids compare by character code, so that every language and locale agrees on "smallest". */
export const compareIds = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : a.id > b.id ? 1 : 0)

export const byId = <T extends { id: string }>(table: ReadonlyMap<string, T>): T[] =>
  [...table.values()].sort(compareIds)

export const inOrder = <T extends { id: string; order: number }>(table: ReadonlyMap<string, T>): T[] =>
  byId(table).sort((a, b) => a.order - b.order)

export const terrainCode = (terrain: schema.Terrain): number => terrain.symbol.charCodeAt(0)

export function floorTerrain(level: Level): schema.Terrain {
  return level.terrains.get(level.settings.floorTerrainId) ?? inOrder(level.terrains)[0]
}

/** What a cell of this grid holds where nothing is painted. */
export const blankValue = (level: Level, grid: string): number =>
  grid === TERRAIN_GRID ? terrainCode(floorTerrain(level)) : 0

/** The terrain for each of the 256 values that a cell of the terrain grid can have. */
export function terrainsByCode(level: Level): schema.Terrain[] {
  const table = new Array<schema.Terrain>(256).fill(floorTerrain(level))
  for (const terrain of level.terrains.values()) table[terrainCode(terrain)] = terrain
  return table
}

/** The profile with this id, or else the level's default. */
export function profileOf(level: Level, id: string | null = null): schema.Profile {
  const { profiles, settings } = level
  return profiles.get(id ?? '') ?? profiles.get(settings.defaultProfileId) ?? inOrder(profiles)[0]
}

export const markerOf = (level: Level, role: schema.Marker['role']): schema.Marker | undefined =>
  byId(level.markers).find((marker) => marker.role === role)

/** Finds what a user named: by exact name, else by id or name in any case. */
export function findNamed<T extends { id: string; name: string }>(
  table: ReadonlyMap<string, T>,
  name: string,
  noun: MessageKey,
): T {
  const items = byId(table)
  const found =
    items.find((item) => item.name === name) ??
    table.get(name) ??
    items.find((item) => item.name.toLowerCase() === name.toLowerCase())
  if (found) return found
  const names = items.map((item) => item.name).join(', ')
  throw new InputError(names ? 'error.unknownName' : 'error.noneNamed', { what: message(noun), name, names })
}

/** World positions have y upward, from the origin at the map's bottom left corner. */
export function toWorld(level: Level, { x, y }: Point): Point {
  const { cellSize, origin } = level.settings
  return { x: origin[0] + x * cellSize, y: origin[1] + (level.height - y) * cellSize }
}

/** A copy whose cells do not change with the original's. */
export const cloneLevel = (level: Level): Level => ({
  ...level,
  grids: new Map([...level.grids].map(([id, grid]) => [id, grid.slice()])),
})
