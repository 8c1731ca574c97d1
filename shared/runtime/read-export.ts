import { z } from 'zod'
import { EXPORT_VERSIONS } from '../formats/export/version'
import type { Values } from '../model/fields/field'
import {
  emptyTables,
  fieldsOf,
  forTables,
  inOrder,
  itemSchemaOf,
  OBJECT_TABLES,
  TABLES,
  TERRAIN_GRID,
  terrainCode,
  type Item,
  type Level,
  type TableName,
} from '../model/level'
import { LIMITS } from '../model/limits'
import { id, whole } from '../model/schema/parts'
import { PLAY_SETTING_FIELDS, settingsSchema } from '../model/settings'
import { checked, parsed } from './errors'
import { readFields } from './read-fields'

const values = z.record(z.string(), z.unknown())
const bytes = z.array(whole(0, 255))

const PLAIN_TABLES = [...OBJECT_TABLES, 'npcTypes', 'propTypes', 'variables', 'ownNodes', 'placeChoices'] as const

/** The items are checked by their own schemas. A table that an older export lacks is empty. */
const exportSchema = z.object({
  formatVersion: z.literal(EXPORT_VERSIONS),
  name: z.string(),
  width: whole(1, LIMITS.side),
  height: whole(1, LIMITS.side),
  cellSize: z.number(),
  origin: z.object({ x: z.number(), y: z.number() }),
  settings: values,
  properties: z.array(values).default([]),
  terrains: z.array(values).min(1),
  terrain: bytes,
  layers: z.array(z.looseObject({ id, values: bytes })),
  profiles: z.array(values).min(1),
  trees: z.array(values),
  ...forTables(PLAIN_TABLES, () => z.array(values).default([])),
})

function readTable<Table extends TableName>(table: Table, exported: Values[]): Map<string, Item<Table>> {
  const items = exported.map(({ values: _values, costs: _costs, legs: _legs, ...item }, order) =>
    checked(itemSchemaOf(table), { ...readFields(fieldsOf(table), item), order }, `${table}[${order}]`),
  )
  return new Map(items.map((item) => [item.id, item]))
}

/** The level that a `generic` export was made from, less its scenarios. */
export function readGenericExport(source: unknown): Level {
  const value = typeof source === 'string' ? parsed(source, 'export') : source
  if (values.safeParse(value).data?.format !== 'picket-generic') {
    throw new Error('This is not a generic export of Picket. Export the level with the target “generic”.')
  }
  const data = checked(exportSchema, value)
  const { width, height, name, cellSize, origin } = data
  const gridOf = (grid: string, cells: number[]): [string, Uint8Array] => {
    if (cells.length === width * height && !cells.includes(-1)) return [grid, Uint8Array.from(cells)]
    throw new Error(`The grid “${grid}” does not fit the map or its palette. Export the level again.`)
  }
  const [terrains, profiles] = [readTable('terrains', data.terrains), readTable('profiles', data.profiles)]
  const codes = inOrder(terrains).map(terrainCode)
  const settings = {
    ...readFields(PLAY_SETTING_FIELDS, data.settings),
    name,
    cellSize,
    origin: [origin.x, origin.y],
    properties: data.properties,
    defaultProfileId: inOrder(profiles)[0].id,
  }
  return {
    ...emptyTables(TABLES),
    ...Object.fromEntries(PLAIN_TABLES.map((table) => [table, readTable(table, data[table])])),
    width,
    height,
    settings: checked(settingsSchema, settings, 'settings'),
    grids: new Map([
      gridOf(
        TERRAIN_GRID,
        data.terrain.map((index) => codes[index] ?? -1),
      ),
      ...data.layers.map((layer) => gridOf(layer.id, layer.values)),
    ]),
    terrains,
    layers: readTable('layers', data.layers),
    profiles,
    trees: new Map(
      data.trees
        .map((tree, index) => checked(itemSchemaOf('trees'), tree, `trees[${index}]`))
        .map((tree) => [tree.id, tree]),
    ),
    project: null,
    unknownKeys: {},
    filedUnder: new Map(),
  }
}
