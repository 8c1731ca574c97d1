import { z } from 'zod'
import type { Rect, Size } from '../../../grid/cell'
import { decodeText } from '../../../model/file/decode'
import { parseWith } from '../../../model/file/text'
import { terrainSchema, type Property } from '../../../model/schema'
import { inFile } from '../../../text/input-error'
import { TILE_KEYS } from '../../export/tiled-schema'
import { terrainNamed } from '../reading/names'
import { idOfCost } from '../reading/palette'
import { PropertyBag } from '../reading/properties'
import { pathBeside, type Reading } from '../reading/reading'
import { tilesetSchema, type TiledTile, type TiledTileset } from './schema'
import { parseTiledText } from './xml'

/** Undefined when the properties do not say. */
export function takeCollides(bag: PropertyBag): boolean | undefined {
  const flags = (names: string[]): boolean | undefined =>
    names.map((name) => bag.take(name, z.boolean())).find((flag) => flag !== undefined)
  const isWalkable = flags(['walkable', 'passable'])
  return (
    flags(['collides', 'collide', 'collision', 'collidable', 'solid', 'blocked']) ??
    (isWalkable === undefined ? undefined : !isWalkable)
  )
}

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
  type: string
  properties: Property[]
  terrainId: string | undefined
  sprite: number | undefined
  tileset: TiledTileset
}

export class Tileset {
  private readonly data: TiledTileset
  private readonly path: string
  private readonly details: Map<number, TiledTile>
  private readonly tiles = new Map<number, Tile>()
  readonly name: string

  /** `holder` is the file that refers to the tileset, and `namesTaken` keeps two of one name apart. */
  constructor(
    private readonly reading: Reading,
    reference: TiledTileset,
    holder: string,
    namesTaken: Map<string, number>,
  ) {
    this.path = reference.source ? pathBeside(holder, reference.source) : holder
    this.data = (reference.source && readExternal(reading, this.path, tilesetSchema)) || reference
    this.details = new Map(this.data.tiles.map((tile) => [tile.id, tile]))
    const name = this.data.name || reference.source.replace(/^.*[\\/]|\.\w+$/g, '')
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
    const properties = detail?.properties.length ? detail.properties : (data.tileproperties[id] ?? [])
    const type = detail?.type || detail?.class || ''
    const image = detail?.image || data.image
    const path = pathBeside(this.path, image)
    const rect = this.rectOf(id, path)
    const sprite = image ? this.reading.sprite(path, rect) : undefined
    const terrainId = this.terrainOf(key, type, properties, Boolean(detail?.objectgroup?.objects.length))
    tile = { key, type, properties, terrainId, sprite, width: rect.width, height: rect.height, tileset: data }
    this.tiles.set(id, tile)
    return tile
  }

  private rectOf(id: number, path: string): Rect {
    const { tilewidth: width, tileheight: height, margin, spacing, image, imagewidth } = this.data
    const own = this.details.get(id)
    if (own?.image) {
      const size = this.reading.imageSize(path) ?? { width, height }
      return {
        x: own.x,
        y: own.y,
        width: own.width || own.imagewidth || size.width,
        height: own.height || own.imageheight || size.height,
      }
    }
    const across = imagewidth || (image && this.reading.imageSize(path)?.width) || width
    const columns = this.data.columns || Math.max(1, Math.floor((across - margin + spacing) / (width + spacing || 1)))
    const [column, row] = [id % columns, Math.floor(id / columns)]
    return { x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height }
  }

  private terrainOf(key: string, type: string, properties: Property[], hasShapes: boolean): string | undefined {
    const { reading } = this
    const bag = new PropertyBag(properties, ({ name, value }) =>
      reading.note('warnings', 'import.badTileProperty', { tile: key, name, value: String(value) }),
    )
    const name = bag.take('terrain', terrainSchema.shape.name)
    const blocked = takeCollides(bag)
    const traits = { ...bag.takeAll(terrainSchema.shape, TILE_KEYS), ...(blocked === undefined ? {} : { blocked }) }
    for (const { name } of bag.rest) reading.note('leftOut', 'import.tileProperty', { name })
    const { cost, color, blocked: _, ...others } = traits
    if (name || Object.keys(others).length > 0)
      return reading.palette.describe({ ...traits, name: (name || type || key).slice(-200) })
    if (blocked) return 'wall'
    if (cost) return idOfCost(cost)
    return blocked === false ? undefined : (terrainNamed(type) ?? (hasShapes ? 'wall' : undefined))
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
