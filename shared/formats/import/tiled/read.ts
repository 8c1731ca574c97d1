import type { Point, Rect, Size } from '../../../grid/cell'
import { parseWith } from '../../../model/file/text'
import { checkSize } from '../../../model/check-limits'
import { InputError } from '../../../text/input-error'
import type { ArtGrid } from '../art'
import { inLayer, pathBeside, ValueTable, type Reading } from '../reading/reading'
import type { SourceContents } from '../source'
import { Classes, type TiledReading } from './classes'
import { colorKeyOf } from './colors'
import { flattenLayers, layerFacts, type FlatLayer } from './layers'
import { objectResolver, readObjectLayer } from './objects'
import { mapSchema, type TiledChunk, type TiledMap } from './schema'
import { decodeTiles, flipsOf, tileOf } from './tile-data'
import { drawnBox, tileFinder, Tileset, type Tile } from './tilesets'

function chunksOf(map: TiledMap, layer: FlatLayer): TiledChunk[] {
  if (layer.chunks) return layer.chunks
  const { data = [], width = map.width, height = map.height } = layer
  const isBlank = typeof data === 'string' ? data.trim() === '' : data.length === 0
  if (map.infinite && isBlank) return []
  if (!map.infinite && (width > map.width || height > map.height)) {
    throw new InputError('import.layerSize', { width, height, map: `${map.width}×${map.height}` })
  }
  return [{ x: 0, y: 0, width, height, data }]
}

function forEachGid(map: TiledMap, layer: FlatLayer, visit: (x: number, y: number, gid: number) => void): void {
  for (const chunk of chunksOf(map, layer)) {
    const gids = decodeTiles(layer, chunk)
    for (let index = 0; index < gids.length; index++) {
      if (tileOf(gids[index]) !== 0)
        visit(chunk.x + (index % chunk.width), chunk.y + Math.floor(index / chunk.width), gids[index])
    }
  }
}

/** An infinite map's header says nothing of where its tiles are. */
function extentOf(map: TiledMap, layers: FlatLayer[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const layer of map.infinite ? layers : []) {
    inLayer(layer.key, () =>
      forEachGid(map, layer, (x, y) => {
        left = Math.min(left, x)
        top = Math.min(top, y)
        right = Math.max(right, x)
        bottom = Math.max(bottom, y)
      }),
    )
  }
  if (left === Infinity) return { x: 0, y: 0, width: map.width, height: map.height }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
}

/** Where a tile is drawn, from the top left of its cell. */
function boxOf({ tileset, ...own }: Tile, cell: Size): Rect {
  const size = tileset.tilerendersize === 'grid' ? cell : own
  return drawnBox({ ...own, tileset }, { x: 0, y: cell.height - size.height, width: size.width, height: size.height })
}

function readTileLayer(
  { reading, classes }: TiledReading,
  map: TiledMap,
  layer: FlatLayer,
  extent: Rect,
  findTile: (gid: number) => Tile | undefined,
): void {
  const { width, height } = extent
  const { key, opacity } = layer
  const costLayer = /^cost:\s*(.+)/i.exec(layer.name)?.[1]
  const name = costLayer ?? layer.name
  const cell = { width: map.tilewidth, height: map.tileheight }
  const offset = { x: layer.offsetx, y: layer.offsety }
  const tiles: ArtGrid['tiles'] = []
  const table = new ValueTable((gid) => {
    const tile = findTile(gid)
    tiles.push(
      tile?.sprite === undefined ? null : { ...boxOf(tile, cell), sprite: reading.tinted(tile.sprite, layer.tint) },
    )
    if (!tile) {
      reading.note('warnings', 'import.noTileset', { layer: key })
      return { key: `:${gid}`, name: `:${gid}` }
    }
    const { facts, sprite, shapes } = tile
    const amount = Number(facts.properties.find((property) => property.name === 'cost')?.value ?? NaN)
    return {
      key: tile.key,
      name: facts.type || tile.key,
      sprite,
      facts,
      footprint: shapes.length > 0 ? { box: boxOf(tile, cell), shapes } : undefined,
      amount: Number.isFinite(amount) ? amount : undefined,
    }
  })
  const cells = reading.newCells(extent)
  let offMap = 0
  const flips = new Uint8Array(cells.length)
  forEachGid(map, layer, (x, y, gid) => {
    const [column, row] = [x - extent.x, y - extent.y]
    if (column < 0 || row < 0 || column >= width || row >= height) return void offMap++
    cells[row * width + column] = table.add(tileOf(gid))
    flips[row * width + column] = flipsOf(gid)
  })
  const [facts, suggestion] = [
    layerFacts({ reading, classes }, layer),
    costLayer ? ('cost' as const) : ('ignore' as const),
  ]
  const grid = { width, height, cell, offset, cells, flips }
  reading.addCells({ kind: 'tiles', key, name, ...grid, offMap, facts, suggestion }, table)
  if (layer.visible && tiles.some(Boolean)) reading.art.layers.push({ kind: 'grid', ...grid, opacity, tiles })
}

function readImageLayer(reading: Reading, layer: FlatLayer, origin: Point): void {
  reading.note('leftOut', 'import.imageLayer', { layer: layer.key })
  if (!layer.image || !layer.visible) return
  const path = pathBeside('', layer.image)
  const size = reading.imageSize(path) ?? { width: layer.imagewidth, height: layer.imageheight }
  const plain = reading.sprite(path, { x: 0, y: 0, ...size }, colorKeyOf(layer.transparentcolor))
  if (plain === undefined) return
  const sprite = reading.tinted(plain, layer.tint)
  const place = { x: layer.offsetx - origin.x, y: layer.offsety - origin.y, ...size }
  reading.art.layers.push({ kind: 'list', tiles: [{ sprite, ...place, flips: 0, degrees: 0, opacity: layer.opacity }] })
}

export function readTiled(reading: Reading, json: Record<string, unknown>): SourceContents {
  const { orientation = 'orthogonal' } = json
  if (orientation !== 'orthogonal') {
    throw new InputError('import.orientation', {
      orientation: JSON.stringify(orientation).replaceAll('"', '').slice(0, 40),
    })
  }
  const map = parseWith(mapSchema, json)
  if (!map.infinite) checkSize(map)
  const layers = flattenLayers(map.layers)
  const tileLayers = layers.filter(({ type }) => type === 'tilelayer')
  for (const layer of tileLayers) {
    for (const chunk of inLayer(layer.key, () => chunksOf(map, layer))) {
      checkSize(chunk)
      reading.reserve(2 * chunk.width * chunk.height)
    }
  }
  const extent = extentOf(map, tileLayers)
  checkSize(extent)

  const tiled = { reading, classes: new Classes(reading) }
  const names = new Map<string, number>()
  const findTile = tileFinder(map.tilesets.map((tileset) => [tileset.firstgid, new Tileset(tiled, tileset, '', names)]))
  const resolve = objectResolver(tiled, findTile)
  const origin = { x: extent.x * map.tilewidth, y: extent.y * map.tileheight }
  for (const layer of layers) {
    if (layer.type === 'tilelayer') inLayer(layer.key, () => readTileLayer(tiled, map, layer, extent, findTile))
    else if (layer.type === 'imagelayer') readImageLayer(reading, layer, origin)
    else readObjectLayer(tiled, layer, layer.objects.map(resolve), origin)
  }
  return reading.finish({
    width: extent.width * map.tilewidth,
    height: extent.height * map.tileheight,
    cell: { width: map.tilewidth, height: map.tileheight },
    corner: [extent.x, extent.y],
    properties: tiled.classes.propertiesOf(map.class, map.properties),
  })
}
