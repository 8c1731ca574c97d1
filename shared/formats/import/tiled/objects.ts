import type { Point, Rect } from '../../../grid/cell'
import { pointOnTile, type PlacedTile } from '../art'
import { boundsOf } from '../building/shapes'
import { blocksIn } from '../reading/blocking'
import { pathBeside, stemOf, type FoundObject } from '../reading/reading'
import { inherit, type TiledReading } from './classes'
import { layerFacts, type FlatLayer } from './layers'
import { placer, pointsOf, shapeOf } from './outlines'
import { templateSchema, type TiledObject } from './schema'
import { flipsOf, tileOf } from './tile-data'
import { drawnBox, readExternal, tileFinder, Tileset, type Tile } from './tilesets'

type Resolved = TiledObject & { tile?: Tile }

const SHAPE_KEYS = ['polygon', 'polyline', 'point', 'ellipse', 'capsule', 'text'] as const
const NO_SHAPE = Object.fromEntries(SHAPE_KEYS.map((key) => [key, undefined]))

/** Gives an object all that it takes from its template and its tile. */
export function objectResolver(
  tiled: TiledReading,
  findTile: (gid: number) => Tile | undefined,
): (object: TiledObject) => Resolved {
  const templates = new Map<string, Resolved | undefined>()
  const templateAt = (path: string): Resolved | undefined => {
    if (!templates.has(path)) {
      const file = readExternal(tiled.reading, path, templateSchema)
      const tileset = file?.tileset
      const findOwn = tileFinder(tileset ? [[tileset.firstgid, new Tileset(tiled, tileset, path, new Map())]] : [])
      templates.set(path, file && { ...file.object, tile: findOwn(tileOf(file.object.gid ?? 0)) })
    }
    return templates.get(path)
  }
  return (object) => {
    const template = object.template ? templateAt(pathBeside('', object.template)) : undefined
    const tile = object.gid ? findTile(tileOf(object.gid)) : template?.tile
    const type = object.type || object.class || template?.type || template?.class || tile?.facts.type
    const properties = inherit(tile?.ownProperties ?? [], template?.properties ?? [], object.properties)
    const hasOwnShape = !tiled.reading.isFirstEdition && SHAPE_KEYS.some((key) => object[key])
    return { ...template, ...(hasOwnShape && NO_SHAPE), ...object, tile, type, properties }
  }
}

/** Before it is turned, and measured from the object's position. */
function boxOf({ tile, gid, ...size }: Resolved): Rect {
  const [width, height] = [size.width || (tile?.width ?? 0), size.height || (tile?.height ?? 0)]
  if (!gid) return { x: 0, y: 0, width, height }
  const given = tile?.tileset.objectalignment
  const alignment = !given || given === 'unspecified' ? 'bottomleft' : given
  const across = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5
  const down = alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5
  return { x: -across * width, y: -down * height, width, height }
}

export function readObjectLayer(tiled: TiledReading, layer: FlatLayer, objects: Resolved[], origin: Point): void {
  const { reading, classes } = tiled
  const art: [depth: number, PlacedTile][] = []
  const found = objects.map((object): FoundObject => {
    const { y = 0, rotation: degrees = 0, name = '', type = '', tile, template = '' } = object
    const place = placer(object, { x: layer.offsetx - origin.x, y: layer.offsety - origin.y })
    const [shape, flips, room] = [shapeOf(object), flipsOf(object.gid ?? 0), boxOf(object)]
    const box = tile ? drawnBox(tile, room) : room
    const drawn = reading.isFirstEdition ? pointsOf({ ...object, capsule: false }, room) : pointsOf(object, box)
    const points = drawn.map(place)
    const bounds = boundsOf(points)
    const isLine = shape === 'polygon' || shape === 'polyline'
    if (tile?.sprite !== undefined && object.visible !== false) {
      const [sprite, opacity] = [reading.tinted(tile.sprite, layer.tint), layer.opacity * (object.opacity ?? 1)]
      art.push([y, { ...box, ...place(box), sprite, flips, degrees, opacity }])
    }
    const solids = tile?.shapes.map((solid) => ({
      ...solid,
      points: solid.points.map((point) => place(pointOnTile(point, box, flips))),
    }))
    const properties = classes.propertiesOf(type, object.properties)
    const [blocks, file] = [blocksIn(properties, reading), stemOf(template) || tile?.facts.file]
    return {
      id: String(object.id ?? ''),
      facts: { ...tile?.facts, type, name, tags: [], properties, blocks, file },
      references: object.properties
        .filter((property) => property.type === 'object' && Number(property.value) > 0)
        .map((property) => ({ property: property.name, id: String(property.value) })),
      shape,
      at: isLine ? points[0] : { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 },
      points,
      path: isLine ? { points, isClosed: shape === 'polygon' } : undefined,
      solids: solids?.length ? solids : undefined,
    }
  })
  reading.addObjects({ ...layer, facts: layerFacts(tiled, layer) }, found)
  if (layer.draworder !== 'index') art.sort(([a], [b]) => a - b)
  if (layer.visible && art.length > 0) reading.art.layers.push({ kind: 'list', tiles: art.map(([, tile]) => tile) })
}
