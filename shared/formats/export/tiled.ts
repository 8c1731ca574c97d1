import { encode } from 'fast-png'
import type { Level } from '../../level/level'
import { pick } from './common'
import { genericExport } from './generic'
import { jsonFile } from './json-file'
import type { GenericExport } from './schema'
import type { ExportFile } from './target-list'
import { tiledObjects, tiledProperties } from './tiled-objects'
import type { TiledExport } from './tiled-schema'

const COLUMNS = 16
const DEFAULT_TILE = 16

/** The cell size where it can be a number of pixels. */
const tileSize = (cellSize: number): number =>
  Number.isInteger(cellSize) && cellSize >= 8 && cellSize <= 256 ? cellSize : DEFAULT_TILE

/** One plain square for each colour. */
function tilesetImage(colors: string[], tile: number, width: number, height: number): Uint8Array {
  const data = new Uint8Array(width * height * 4)
  colors.forEach((color, index) => {
    const pixel = [...[1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16)), 255]
    const row = Array.from({ length: tile }, () => pixel).flat()
    const corner = Math.floor(index / COLUMNS) * tile * width + (index % COLUMNS) * tile
    for (let y = 0; y < tile; y++) data.set(row, (corner + y * width) * 4)
  })
  return encode({ width, height, data, channels: 4 })
}

function tiledMap(data: GenericExport, image: string): TiledExport {
  const { width, height, terrains, cellSize, origin } = data
  const tile = tileSize(cellSize)
  const columns = Math.min(COLUMNS, terrains.length)
  const rows = Math.ceil(terrains.length / COLUMNS)
  const objects = tiledObjects(data, tile)
  const layer = { x: 0, y: 0, opacity: 1, visible: true } as const
  const tiles = terrains.map((terrain, id) => ({
    id,
    properties: tiledProperties({
      terrain: terrain.name,
      collides: terrain.blocked,
      ...pick(terrain, ['cost', 'blocksSight', 'speedPercent', 'ability', 'damagePerSecond', 'destructible', 'color']),
    }),
  }))
  return {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: tile,
    tileheight: tile,
    nextlayerid: 3,
    nextobjectid: objects.length + 1,
    properties: tiledProperties({ cellSize, originX: origin.x, originY: origin.y }, data.properties),
    tilesets: [
      {
        firstgid: 1,
        name: 'terrain',
        image,
        imagewidth: columns * tile,
        imageheight: rows * tile,
        tilewidth: tile,
        tileheight: tile,
        tilecount: columns * rows,
        columns,
        margin: 0,
        spacing: 0,
        tiles,
      },
    ],
    layers: [
      {
        type: 'tilelayer',
        id: 1,
        name: 'terrain',
        ...layer,
        width,
        height,
        data: data.terrain.map((index) => index + 1),
      },
      { type: 'objectgroup', id: 2, name: 'objects', ...layer, draworder: 'topdown', objects },
    ],
  }
}

export function tiledFiles(level: Level, fileName: string): ExportFile[] {
  const data = genericExport(level)
  const map = tiledMap(data, `${fileName.replace(/\.[^.]*$/, '')}.tiles.png`)
  const [{ image, tilewidth, imagewidth, imageheight }] = map.tilesets
  const colors = data.terrains.map((terrain) => terrain.color)
  return [
    jsonFile(fileName, map, level.width),
    { name: image, bytes: tilesetImage(colors, tilewidth, imagewidth, imageheight) },
  ]
}
