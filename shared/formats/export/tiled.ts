import { encode } from 'fast-png'
import { fieldsOf, gridOf, inOrder, type Level } from '../../model/level'
import { terrainIndices } from './common'
import type { ExportFile } from './target-list'
import { importedTileSize } from './tile-size'
import { fieldProperties, tiledObjects, tiledProperties } from './tiled-objects'
import type { TiledExport, TiledProperty } from './tiled-schema'

const COLUMNS = 16
const DEFAULT_TILE = 16
const GREYS = Array.from({ length: 255 }, (_, index) => `#${(index + 1).toString(16).padStart(2, '0').repeat(3)}`)

type Tileset = TiledExport['tilesets'][number]
type Layer = TiledExport['layers'][number]
type TileLayer = Omit<Extract<Layer, { type: 'tilelayer' }>, 'data'> & { data: () => Uint8Array | Uint16Array }

/** The cell size where it can be a number of pixels. */
const tileSize = (cellSize: number): number =>
  Number.isInteger(cellSize) && cellSize >= 8 && cellSize <= 256 ? cellSize : DEFAULT_TILE

/** One plain square for each colour. */
function paintTileset(
  own: Pick<Tileset, 'firstgid' | 'name' | 'image' | 'tiles'>,
  colors: string[],
  tile: number,
): { tileset: Tileset; file: ExportFile } {
  const [columns, rows] = [Math.min(COLUMNS, colors.length), Math.ceil(colors.length / COLUMNS)]
  const [width, height] = [columns * tile, rows * tile]
  const data = new Uint8Array(width * height * 4)
  colors.forEach((color, index) => {
    const pixel = [...[1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16)), 255]
    const row = Array.from({ length: tile }, () => pixel).flat()
    const corner = Math.floor(index / COLUMNS) * tile * width + (index % COLUMNS) * tile
    for (let y = 0; y < tile; y++) data.set(row, (corner + y * width) * 4)
  })
  const size = { imagewidth: width, imageheight: height, tilewidth: tile, tileheight: tile }
  return {
    tileset: { ...own, ...size, tilecount: columns * rows, columns, margin: 0, spacing: 0 },
    file: { name: own.image, chunks: [encode({ width, height, data, channels: 4 })] },
  }
}

const terrainTiles = (level: Level): Tileset['tiles'] =>
  inOrder(level.terrains).map((terrain, id) => ({
    id,
    properties: tiledProperties([
      { name: 'terrain', type: 'string', value: terrain.name },
      { name: 'collides', type: 'bool', value: terrain.blocked },
      ...fieldProperties(level, fieldsOf('terrains'), terrain, ['symbol', 'blocked']),
    ]),
  }))

const float = (name: string, value: number): TiledProperty => ({ name, type: 'float', value })

export function tiledExport(level: Level, fileName: string): { json: () => object; besides: ExportFile[] } {
  const { width, height } = level
  const { cellSize, origin, properties } = level.settings
  const tile = tileSize(importedTileSize(level) ?? cellSize)
  const stem = fileName.replace(/\.[^.]*$/, '')
  const painted = inOrder(level.layers).filter(({ id }) => gridOf(level, id).some((value) => value > 0))
  const colors = inOrder(level.terrains).map((terrain) => terrain.color)
  const sets = [
    paintTileset(
      { firstgid: 1, name: 'terrain', image: `${stem}.tiles.png`, tiles: terrainTiles(level) },
      colors,
      tile,
    ),
  ]
  // A cost layer's tile is this plus its value.
  const zeroCostGid = sets[0].tileset.tilecount
  if (painted.length > 0) {
    const tiles = GREYS.map((_, id) => ({
      id,
      properties: tiledProperties([{ name: 'cost', type: 'int', value: id + 1 }]),
    }))
    sets.push(
      paintTileset({ firstgid: zeroCostGid + 1, name: 'costs', image: `${stem}.costs.png`, tiles }, GREYS, tile),
    )
  }
  const objects = tiledObjects(level, tile)
  const placed = { x: 0, y: 0, opacity: 1, visible: true } as const
  const grid = { type: 'tilelayer', ...placed, width, height } as const
  const layers: (Layer | TileLayer)[] = [
    { id: 1, name: 'terrain', ...grid, data: () => terrainIndices(level).map((index) => index + 1) },
    { id: 2, name: 'objects', type: 'objectgroup', ...placed, draworder: 'topdown', objects },
    ...painted.map(({ id, name }, index) => ({
      id: 3 + index,
      name: `cost: ${name}`,
      ...grid,
      visible: false,
      data: () => new Uint16Array(gridOf(level, id)).map((value) => (value > 0 ? zeroCostGid + value : 0)),
    })),
  ]
  const map: Omit<TiledExport, 'layers'> & { layers: typeof layers } = {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: tile,
    tileheight: tile,
    nextlayerid: layers.length + 1,
    nextobjectid: objects.length + 1,
    properties: tiledProperties([
      float('cellSize', cellSize),
      float('originX', origin[0]),
      float('originY', origin[1]),
      ...properties,
    ]),
    tilesets: sets.map(({ tileset }) => tileset),
    layers,
  }
  return { json: () => map, besides: sets.map(({ file }) => file) }
}
