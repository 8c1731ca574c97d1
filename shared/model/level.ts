import type { z } from 'zod'
import type { Point, Size } from '../grid/cell'
import { DEFINITION_KINDS } from './definitions'
import type { Fields } from './fields/field'
import { OBJECT_KINDS } from './objects'
import type { ProjectSettings } from './project/settings'
import type * as schema from './schema'

const KINDS = { ...DEFINITION_KINDS, ...OBJECT_KINDS }

export type TableName = keyof typeof KINDS
/** The tables of the things that stand somewhere on the map. */
export type ObjectTable = keyof typeof OBJECT_KINDS
export type DefinitionTable = keyof typeof DEFINITION_KINDS
export const TABLES = Object.keys(KINDS) as TableName[]
export const OBJECT_TABLES = Object.keys(OBJECT_KINDS) as ObjectTable[]
export const DEFINITION_TABLES = Object.keys(DEFINITION_KINDS) as DefinitionTable[]

type Items = { [Table in TableName]: z.output<(typeof KINDS)[Table]['schema']> }
type ItemInputs = { [Table in TableName]: z.input<(typeof KINDS)[Table]['schema']> }
export type Item<Table extends TableName = TableName> = Items[Table]
export type ItemInput<Table extends TableName> = ItemInputs[Table]
export type Tables = { readonly [Table in TableName]: ReadonlyMap<string, Item<Table>> }

/** The key of the terrain in `Level.grids`. Every other key is a cost layer's id. */
export const TERRAIN_GRID = 'terrain'

export interface Grids extends Readonly<Size> {
  /** Row by row from the top left. */
  readonly grids: ReadonlyMap<string, Uint8Array>
}

/** The definitions that levels can share. Each refers only to those before it, or to its own kind. */
export const SHARED_TABLES = [
  'terrains',
  'layers',
  'profiles',
  'variables',
  'ownNodes',
  'placeChoices',
  'trees',
  'npcTypes',
  'propTypes',
] as const
export type SharedTable = (typeof SHARED_TABLES)[number]

/** What a game's levels share. */
export interface Project extends Pick<Tables, SharedTable> {
  readonly settings: ProjectSettings
  readonly unknownKeys: Readonly<Record<string, unknown>>
}

export interface ProjectLink {
  /** From the level's folder to the project's file. */
  readonly path: string
  readonly shared: Project
  /** The keys of the definitions that are the project's and not the level's own, and that of the settings if they are. */
  readonly linked: ReadonlySet<string>
}

/**
 * An edit makes a new `Level` that shares all that it left alone, so `===` tells what changed.
 * The exception is the cells of a grid, which change in place.
 */
export interface Level extends Tables, Grids {
  readonly settings: schema.Settings
  /** The tables above hold the project's definitions as well as the level's own. */
  readonly project: ProjectLink | null
  /** Top-level keys of the file that this version does not know. */
  readonly unknownKeys: Readonly<Record<string, unknown>>
  /** By kind and id, the region of the file that each saved object is in, and stays in wherever it is dragged. */
  readonly filedUnder: ReadonlyMap<string, string>
}

export const tableOf = <Table extends TableName>(level: Tables, table: Table): ReadonlyMap<string, Item<Table>> =>
  level[table]

const DECLARED: { [Table in TableName]: { fields: Fields; schema: z.ZodType<Item<Table>> } } = KINDS

export const fieldsOf = (table: TableName): Fields => DECLARED[table].fields
export const itemSchemaOf = <Table extends TableName>(table: Table): z.ZodType<Item<Table>> => DECLARED[table].schema
export const isObjectTable = (table: TableName): table is ObjectTable => table in OBJECT_KINDS

/** Validates an item and fills in its defaults. */
export const makeItem = <Table extends TableName>(table: Table, input: ItemInput<Table>): Item<Table> =>
  itemSchemaOf(table).parse(input)

/** Makes something for each of the tables. */
export const forTables = <Table extends TableName, Value>(
  tables: readonly Table[],
  make: (table: Table) => Value,
): Record<Table, Value> => Object.fromEntries(tables.map((table) => [table, make(table)])) as Record<Table, Value>

export const emptyTables = <Table extends TableName>(tables: readonly Table[]): Record<Table, Map<string, never>> =>
  forTables(tables, () => new Map<string, never>())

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

/** As the editor lists them: in the designer's order where there is one, and otherwise by id. */
export const listed = <Table extends TableName>(level: Tables, table: Table): Item<Table>[] => {
  const placeOf = (item: Item): number => ('order' in item ? item.order : 0)
  return byId(tableOf(level, table)).sort((a, b) => placeOf(a) - placeOf(b))
}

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
  return (id === null ? undefined : profiles.get(id)) ?? profiles.get(settings.defaultProfileId) ?? inOrder(profiles)[0]
}

export const markerOf = (level: Level, role: schema.Marker['role']): schema.Marker | undefined =>
  byId(level.markers).find((marker) => marker.role === role)

/** What a user means by a name: the exact name, else an id, else the name in any case. */
export function itemNamed<T extends { id: string; name: string }>(
  table: ReadonlyMap<string, T>,
  name: string,
): T | undefined {
  const items = byId(table)
  return (
    items.find((item) => item.name === name) ??
    table.get(name) ??
    items.find((item) => item.name.toLowerCase() === name.toLowerCase())
  )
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
