import { z } from 'zod'
import { OBJECT_TABLES, type ObjectTable } from '../../model/level'
import { OBJECT_KINDS } from '../../model/objects'
import { MARKER_ROLES } from '../../model/objects/marker'

/** The settings of a terrain that a Tiled tile carries under their own names. */
export const TILE_KEYS = [
  'cost',
  'blocksSight',
  'flat',
  'speedPercent',
  'ability',
  'damagePerSecond',
  'destructible',
  'color',
] as const
const SHORT_NAMES: Partial<Record<ObjectTable, string>> = { coverPoints: 'cover', patrolRoutes: 'route' }

/** The type that a kind's objects have in Tiled. A marker's is its role instead. */
export const tiledClassOf = (table: ObjectTable): string => SHORT_NAMES[table] ?? OBJECT_KINDS[table].name

const property = z.object({
  name: z.string(),
  type: z.enum(['string', 'int', 'float', 'bool', 'color', 'object']),
  value: z.union([z.string(), z.number(), z.boolean()]),
})
export type TiledProperty = z.infer<typeof property>

const properties = z.array(property)
const points = z.array(z.object({ x: z.number(), y: z.number() }))

const object = z.object({
  id: z.int(),
  name: z.string(),
  type: z.enum(OBJECT_TABLES.flatMap((table) => (table === 'markers' ? MARKER_ROLES : tiledClassOf(table)))),
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
  rotation: z.literal(0),
  visible: z.literal(true),
  point: z.literal(true).optional(),
  polyline: points.optional(),
  polygon: points.optional(),
  properties,
})
export type TiledObject = z.infer<typeof object>

const layer = {
  id: z.int(),
  name: z.string(),
  x: z.literal(0),
  y: z.literal(0),
  opacity: z.number(),
  visible: z.boolean(),
}

const tileset = z.object({
  firstgid: z.int(),
  name: z.string(),
  image: z.string(),
  imagewidth: z.int(),
  imageheight: z.int(),
  tilewidth: z.int(),
  tileheight: z.int(),
  tilecount: z.int(),
  columns: z.int(),
  margin: z.literal(0),
  spacing: z.literal(0),
  tiles: z.array(z.object({ id: z.int(), properties })),
})

/** The part of Tiled's map format that the export uses. */
export const tiledSchema = z.object({
  type: z.literal('map'),
  version: z.string(),
  orientation: z.literal('orthogonal'),
  renderorder: z.literal('right-down'),
  infinite: z.literal(false),
  width: z.int(),
  height: z.int(),
  tilewidth: z.int(),
  tileheight: z.int(),
  nextlayerid: z.int(),
  nextobjectid: z.int(),
  properties,
  tilesets: z.array(tileset),
  layers: z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('tilelayer'), ...layer, width: z.int(), height: z.int(), data: z.array(z.int()) }),
      z.object({ type: z.literal('objectgroup'), ...layer, draworder: z.literal('topdown'), objects: z.array(object) }),
    ]),
  ),
})
export type TiledExport = z.infer<typeof tiledSchema>
