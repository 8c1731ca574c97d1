import type { z } from 'zod'
import type { Rect, Size } from '../../../grid/cell'
import { decodeText } from '../../../model/file/decode'
import { parseWith } from '../../../model/file/text'
import { terrainSchema, type Property } from '../../../model/schema'
import { inFile } from '../../../text/input-error'
import { TILE_KEYS } from '../../export/tiled-schema'
import { takeBlocks } from '../reading/blocking'
import { idOfCost } from '../reading/palette'
import { PropertyBag } from '../reading/properties'
import { pathBeside, stemOf, type Reading } from '../reading/reading'
import type { Facts, Outline } from '../source'
import type { TiledReading } from './classes'
import { colorKeyOf } from './colors'
import { collisionShapes } from './outlines'
import { tilesetSchema, type TiledProperty, type TiledTile, type TiledTileset } from './schema'
import { parseTiledText } from './xml'

/** Undefined, with a warning, when the file is not there. */
export function readExternal<T>(reading: Reading, path: string, schema: z.ZodType<T>): T | undefined {
  const bytes = reading.neighbour(path)
  if (bytes) return inFile(path, () => parseWith(schema, parseTiledText(decodeText(bytes))))
  reading.note('warnings', 'import.missingFile', { path })
  reading.missing.push(path)
  return undefined
}

export interface Tile extends Size {
  key: string
  facts: Facts
  /** Without its class's defaults, which an object of another class does not take. */
  ownProperties: TiledProperty[]
  /** From 0 to 1 across its picture. */
  shapes: Outline[]
  sprite: number | undefined
  tileset: TiledTileset
}

/** Where a tile's picture lies when it is given this room. Its tileset's offset grows with it. */
export function drawnBox(tile: Pick<Tile, 'width' | 'height' | 'tileset'>, room: Rect): Rect {
  const { tileoffset, fillmode } = tile.tileset
  const scales = [room.width / tile.width, room.height / tile.height].map((scale) =>
    Number.isFinite(scale) ? scale : 1,
  )
  const [across, down] = fillmode === 'preserve-aspect-fit' ? scales.map(() => Math.min(...scales)) : scales
  const [width, height] = [tile.width * across || room.width, tile.height * down || room.height]
  return {
    x: room.x + (room.width - width) / 2 + tileoffset.x * across,
    y: room.y + (room.height - height) / 2 + tileoffset.y * down,
    width,
    height,
  }
}

export class Tileset {
  private readonly data: TiledTileset
  private readonly path: string
  private readonly details: Map<number, TiledTile>
  private readonly tiles = new Map<number, Tile>()
  readonly name: string

  /** `holder` is the file that refers to the tileset, and `namesTaken` keeps two of one name apart. */
  constructor(
    private readonly tiled: TiledReading,
    reference: TiledTileset,
    holder: string,
    namesTaken: Map<string, number>,
  ) {
    this.path = reference.source ? pathBeside(holder, reference.source) : holder
    this.data = (reference.source && readExternal(tiled.reading, this.path, tilesetSchema)) || reference
    this.details = new Map(this.data.tiles.map((tile) => [tile.id, tile]))
    const name = this.data.name || stemOf(reference.source)
    const uses = (namesTaken.get(name) ?? 0) + 1
    namesTaken.set(name, uses)
    this.name = uses === 1 ? name : `${name} (${uses})`
    // A terrain that has a name belongs to the palette even where no cell has it yet.
    for (const { id, properties } of this.data.tiles)
      if (properties.some(({ name }) => name === 'terrain')) this.tile(id)
  }

  tile(id: number): Tile {
    let tile = this.tiles.get(id)
    if (tile) return tile
    const { data } = this
    const detail = this.details.get(id)
    const key = `${this.name}:${id}`
    const ownProperties = detail?.properties.length ? detail.properties : (data.tileproperties[id] ?? [])
    const type = detail?.type || detail?.class || ''
    const image = detail?.image || data.image
    const path = pathBeside(this.path, image)
    const rect = this.rectOf(id, path)
    const colorKey = colorKeyOf((detail?.image ? detail : data).transparentcolor)
    const sprite = image ? this.tiled.reading.sprite(path, rect, colorKey) : undefined
    const properties = this.tiled.classes.propertiesOf(type, ownProperties)
    const drawn = detail?.objectgroup?.objects ?? []
    const facts: Facts = {
      type,
      name: '',
      tags: [],
      properties,
      tile: key,
      tileset: this.name,
      file: stemOf(detail?.image ?? ''),
      hasShapes: drawn.length > 0,
      ...this.terrainOf(key, type, properties),
    }
    const { width, height } = rect
    tile = { key, facts, ownProperties, shapes: collisionShapes(drawn, rect), sprite, width, height, tileset: data }
    this.tiles.set(id, tile)
    return tile
  }

  private rectOf(id: number, path: string): Rect {
    const { tilewidth: width, tileheight: height, margin, spacing, image, imagewidth } = this.data
    const own = this.details.get(id)
    if (own?.image) {
      const size = this.tiled.reading.imageSize(path) ?? { width, height }
      return {
        x: own.x,
        y: own.y,
        width: own.width || own.imagewidth || size.width,
        height: own.height || own.imageheight || size.height,
      }
    }
    const across = imagewidth || (image && this.tiled.reading.imageSize(path)?.width) || width
    const columns = this.data.columns || Math.max(1, Math.floor((across - margin + spacing) / (width + spacing || 1)))
    const [column, row] = [id % columns, Math.floor(id / columns)]
    return { x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height }
  }

  private terrainOf(key: string, type: string, properties: Property[]): Pick<Facts, 'blocks' | 'terrainId'> {
    const { reading } = this.tiled
    const bag = new PropertyBag(properties, ({ name, value }) =>
      reading.note('warnings', 'import.badTileProperty', { tile: key, name, value: String(value) }),
    )
    const name = bag.take('terrain', terrainSchema.shape.name)
    const blocked = takeBlocks(bag, reading)
    const traits = { ...bag.takeAll(terrainSchema.shape, TILE_KEYS), ...(blocked === undefined ? {} : { blocked }) }
    for (const { name } of bag.rest) reading.note('leftOut', 'import.tileProperty', { name })
    const { cost, color, blocked: _, ...others } = traits
    if (name || Object.keys(others).length > 0) {
      const terrainId = reading.palette.describe({ ...traits, name: (name || type || key).slice(-200) })
      return { blocks: blocked, terrainId }
    }
    return { blocks: blocked, terrainId: cost && !blocked ? idOfCost(cost) : undefined }
  }
}

/** Finds a tile by its number in a map or a template. Undefined when no tileset holds it. */
export function tileFinder(tilesets: [firstGid: number, Tileset][]): (gid: number) => Tile | undefined {
  const descending = tilesets.toSorted(([a], [b]) => b - a)
  return (gid) => {
    const [first, tileset] = descending.find(([first]) => first <= gid) ?? [0]
    return tileset?.tile(gid - first)
  }
}
