import type { Point, Rect, Size } from '../../../grid/cell'
import { parseWith } from '../../../model/file/text'
import { checkSize } from '../../../model/check-limits'
import { InputError } from '../../../text/input-error'
import type { ArtGrid } from '../art'
import { soundsSolid } from '../reading/names'
import { PropertyBag } from '../reading/properties'
import { inLayer, pathBeside, ValueTable, type Reading } from '../reading/reading'
import type { SourceContents } from '../source'
import { flattenLayers, type FlatLayer } from './layers'
import { objectResolver, readObjectLayer } from './objects'
import { mapSchema, type TiledChunk, type TiledMap } from './schema'
import { decodeTiles, flipsOf, tileOf } from './tile-data'
import { takeCollides, tileFinder, Tileset, type Tile } from './tilesets'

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

function artOf({ sprite, tileset, ...own }: Tile, cell: Size): ArtGrid['tiles'][number] {
  const { width, height } = tileset.tilerendersize === 'grid' ? cell : own
  const { x, y } = tileset.tileoffset
  return sprite === undefined ? null : { sprite, x, y: y + cell.height - height, width, height }
}

function readTileLayer(
  reading: Reading,
  map: TiledMap,
  layer: FlatLayer,
  extent: Rect,
  findTile: (gid: number) => Tile | undefined,
): void {
  const { width, height } = extent
  const { key, opacity, offsetx, offsety } = layer
  const costLayer = /^cost:\s*(.+)/i.exec(layer.name)?.[1]
  const name = costLayer ?? layer.name
  const cell = { width: map.tilewidth, height: map.tileheight }
  const isSolid = takeCollides(new PropertyBag(layer.properties)) ?? [key, layer.class].some(soundsSolid)
  const tiles: ArtGrid['tiles'] = []
  let describesTerrain = false
  const table = new ValueTable((gid) => {
    const tile = findTile(gid)
    if (!tile) reading.note('warnings', 'import.noTileset', { layer: key })
    tiles.push(tile ? artOf(tile, cell) : null)
    describesTerrain ||= tile?.terrainId !== undefined
    const properties = new PropertyBag(tile?.properties ?? [])
    const suggestion = tile?.terrainId ?? (isSolid && takeCollides(properties) !== false ? 'wall' : undefined)
    describesTerrain ||= isSolid && !suggestion
    const amount = Number(tile?.properties.find((property) => property.name === 'cost')?.value ?? NaN)
    const own = tile?.key ?? `:${gid}`
    return {
      key: own,
      name: tile?.type || own,
      sprite: tile?.sprite,
      suggestion,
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
  const suggestion = costLayer ? 'cost' : describesTerrain ? 'terrain' : isSolid ? 'walls' : 'ignore'
  reading.addCells({ kind: 'tiles', key, name, width, height, cell, cells, offMap, suggestion }, table)
  if (2 * Math.abs(offsetx) >= cell.width || 2 * Math.abs(offsety) >= cell.height) {
    reading.note('warnings', 'import.layerOffset', { layer: key })
  }
  if (layer.visible && tiles.some(Boolean)) {
    reading.art.layers.push({
      kind: 'grid',
      width,
      height,
      cell,
      offset: { x: offsetx, y: offsety },
      opacity,
      cells,
      flips,
      tiles,
    })
  }
}

function readImageLayer(reading: Reading, layer: FlatLayer, origin: Point): void {
  reading.note('leftOut', 'import.imageLayer', { layer: layer.key })
  if (!layer.image || !layer.visible) return
  const path = pathBeside('', layer.image)
  const size = reading.imageSize(path) ?? { width: layer.imagewidth, height: layer.imageheight }
  const sprite = reading.sprite(path, { x: 0, y: 0, ...size })
  if (sprite === undefined) return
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

  const names = new Map<string, number>()
  const findTile = tileFinder(
    map.tilesets.map((tileset) => [tileset.firstgid, new Tileset(reading, tileset, '', names)]),
  )
  const resolve = objectResolver(reading, findTile)
  const origin = { x: extent.x * map.tilewidth, y: extent.y * map.tileheight }
  for (const layer of layers) {
    if (layer.type === 'tilelayer') inLayer(layer.key, () => readTileLayer(reading, map, layer, extent, findTile))
    else if (layer.type === 'imagelayer') readImageLayer(reading, layer, origin)
    else readObjectLayer(reading, layer, layer.objects.map(resolve), origin)
    const bag = new PropertyBag(layer.properties)
    takeCollides(bag)
    for (const { name } of bag.rest) reading.note('leftOut', 'import.layerProperty', { layer: layer.key, name })
  }
  return reading.finish({
    width: extent.width * map.tilewidth,
    height: extent.height * map.tileheight,
    cell: { width: map.tilewidth, height: map.tileheight },
    corner: [extent.x, extent.y],
    properties: map.properties,
  })
}
