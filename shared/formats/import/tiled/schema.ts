import { z } from 'zod'

// Tiled's JSON format. XML is first put into the same shape, where every number is still text.

const fromText = (value: unknown): unknown => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value)
const real = z.preprocess(fromText, z.number().min(-1e12).max(1e12))
const int = z.preprocess(fromText, z.int())
const count = z.preprocess(fromText, z.int().min(0))
const side = z.preprocess(fromText, z.int().min(1))
const flag = z.preprocess(
  (value) => (value === '0' || value === 0 ? false : value === '1' || value === 1 ? true : value),
  z.boolean(),
)
const text = z.string().default('')
const point = z.object({ x: real.default(0), y: real.default(0) })

/** Before Tiled 1.2, lists of properties and of tiles were objects by name or id. */
const listed = (toItem: (key: string, value: unknown) => unknown) => (value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.entries(value).map(([key, item]) => toItem(key, item))
    : value

/** `propertytype` names its class or enum. */
const propertySchema = z.object({ name: z.string(), type: text, propertytype: text, value: z.unknown().optional() })
export type TiledProperty = z.infer<typeof propertySchema>

const properties = z
  .preprocess(
    listed((name, value) => ({ name, value })),
    z.array(propertySchema),
  )
  .default(() => [])

/** A key that is absent here may come from a template. */
const objectSchema = z.object({
  id: int.optional(),
  name: z.string().optional(),
  type: z.string().optional(),
  class: z.string().optional(),
  template: z.string().optional(),
  gid: count.optional(),
  x: real.optional(),
  y: real.optional(),
  width: real.optional(),
  height: real.optional(),
  rotation: real.optional(),
  visible: flag.optional(),
  point: flag.optional(),
  ellipse: flag.optional(),
  capsule: flag.optional(),
  opacity: real.optional(),
  polygon: z.array(point).min(1).optional(),
  polyline: z.array(point).min(1).optional(),
  text: z.unknown().optional(),
  properties,
})
export type TiledObject = z.infer<typeof objectSchema>

const image = { image: text, transparentcolor: text, imagewidth: count.default(0), imageheight: count.default(0) }

const tileSchema = z.object({
  id: count,
  type: text,
  class: text,
  ...image,
  x: count.default(0),
  y: count.default(0),
  width: count.default(0),
  height: count.default(0),
  objectgroup: z.object({ objects: z.array(objectSchema).default(() => []) }).optional(),
  properties,
})
export type TiledTile = z.infer<typeof tileSchema>

export const tilesetSchema = z.object({
  firstgid: side.default(1),
  source: text,
  name: text,
  tilewidth: count.default(0),
  tileheight: count.default(0),
  margin: count.default(0),
  spacing: count.default(0),
  columns: count.default(0),
  objectalignment: text,
  tilerendersize: text,
  fillmode: text,
  tileoffset: point.default({ x: 0, y: 0 }),
  ...image,
  tiles: z
    .preprocess(
      listed((id, tile) => ({ id, ...(tile as object) })),
      z.array(tileSchema),
    )
    .default(() => []),
  tileproperties: z.record(z.string(), properties).default(() => ({})),
})
export type TiledTileset = z.infer<typeof tilesetSchema>

export const templateSchema = z.object({ tileset: tilesetSchema.optional(), object: objectSchema })

/** The entries are checked as they are decoded, since there may be millions. */
const data = z.custom<string | unknown[]>(
  (value) => typeof value === 'string' || Array.isArray(value),
  'expected tile data',
)
const chunkSchema = z.object({ x: int, y: int, width: side, height: side, data })
export type TiledChunk = z.infer<typeof chunkSchema>

const leafSchema = z.object({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: text,
  class: text,
  visible: flag.default(true),
  opacity: real.default(1),
  tintcolor: text,
  offsetx: real.default(0),
  offsety: real.default(0),
  width: count.optional(),
  height: count.optional(),
  encoding: z.enum(['csv', 'base64']).default('csv'),
  compression: z.enum(['', 'zlib', 'gzip', 'zstd']).default(''),
  data: data.optional(),
  chunks: z.array(chunkSchema).optional(),
  objects: z.array(objectSchema).default(() => []),
  draworder: text,
  ...image,
  properties,
})
export type TiledLayer = z.infer<typeof leafSchema> & { layers?: TiledLayer[] }
const layerSchema: z.ZodType<TiledLayer> = leafSchema.extend({ layers: z.array(z.lazy(() => layerSchema)).optional() })

export const mapSchema = z.object({
  class: text,
  width: count,
  height: count,
  tilewidth: side,
  tileheight: side,
  infinite: flag.default(false),
  tilesets: z.array(tilesetSchema).default(() => []),
  layers: z.array(layerSchema),
  properties,
})
export type TiledMap = z.infer<typeof mapSchema>

const member = z.object({ name: z.string(), type: text, propertyType: text, value: z.unknown().optional() })
export const projectSchema = z.object({
  propertyTypes: z.array(z.object({ name: z.string(), members: z.array(member).default(() => []) })).default(() => []),
})
