import { cosDegrees, sinDegrees } from '../../../grid/angles'
import type { Point, Rect } from '../../../grid/cell'
import type { PlacedTile } from '../art'
import { guessRole, soundsSolid } from '../reading/names'
import { PropertyBag } from '../reading/properties'
import { pathBeside, type Reading } from '../reading/reading'
import { boundsOf, cornersOf, ellipseIn } from '../building/shapes'
import type { SourceObject } from '../source'
import type { FlatLayer } from './layers'
import { templateSchema, type TiledObject } from './schema'
import { flipsOf, tileOf } from './tile-data'
import { readExternal, takeCollides, tileFinder, Tileset, type Tile } from './tilesets'

type Resolved = TiledObject & { tile?: Tile }

/** The properties of `own` replace those of the same name that it inherits. */
const inherit = (base: TiledObject['properties'], own: TiledObject['properties']): TiledObject['properties'] => [
  ...new Map([...base, ...own].map((property) => [property.name, property])).values(),
]

/** Gives an object all that it takes from its template and its tile. */
export function objectResolver(
  reading: Reading,
  findTile: (gid: number) => Tile | undefined,
): (object: TiledObject) => Resolved {
  const templates = new Map<string, Resolved | undefined>()
  const templateAt = (path: string): Resolved | undefined => {
    if (!templates.has(path)) {
      const file = readExternal(reading, path, templateSchema)
      const tileset = file?.tileset
      const findOwn = tileFinder(tileset ? [[tileset.firstgid, new Tileset(reading, tileset, path, new Map())]] : [])
      templates.set(path, file && { ...file.object, tile: findOwn(tileOf(file.object.gid ?? 0)) })
    }
    return templates.get(path)
  }
  return (object) => {
    const template = object.template ? templateAt(pathBeside('', object.template)) : undefined
    const tile = object.gid ? findTile(tileOf(object.gid)) : template?.tile
    const type = object.type || object.class || template?.type || template?.class || tile?.type
    const properties = inherit(inherit(tile?.properties ?? [], template?.properties ?? []), object.properties)
    return { ...template, ...object, tile, type, properties }
  }
}

/** Before it is turned, and measured from the object's position. */
function boxOf({ tile, gid, width = tile?.width ?? 0, height = tile?.height ?? 0 }: Resolved): Rect {
  if (!gid) return { x: 0, y: 0, width, height }
  const given = tile?.tileset.objectalignment
  const alignment = !given || given === 'unspecified' ? 'bottomleft' : given
  const across = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5
  const down = alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5
  return { x: -across * width, y: -down * height, width, height }
}

function shapeOf(object: Resolved, box: Rect): SourceObject['shape'] {
  if (object.gid) return 'tile'
  if (object.polygon) return 'polygon'
  if (object.polyline) return 'polyline'
  if (object.text) return 'text'
  if (object.point || (box.width === 0 && box.height === 0)) return 'point'
  return object.ellipse ? 'ellipse' : 'rectangle'
}

export function readObjectLayer(reading: Reading, layer: FlatLayer, objects: Resolved[], origin: Point): void {
  const isSolid = takeCollides(new PropertyBag(layer.properties)) ?? [layer.key, layer.class].some(soundsSolid)
  const art: [depth: number, PlacedTile][] = []
  const found = objects.map((object) => {
    const { x = 0, y = 0, rotation: degrees = 0, name = '', type = '', tile, properties } = object
    const [cos, sin] = [cosDegrees(degrees), sinDegrees(degrees)]
    const place = (point: Point): Point => ({
      x: x + layer.offsetx - origin.x + point.x * cos - point.y * sin,
      y: y + layer.offsety - origin.y + point.x * sin + point.y * cos,
    })
    const box = boxOf(object)
    const shape = shapeOf(object, box)
    const line = object.polygon ?? object.polyline
    const points = (line ?? (shape === 'ellipse' ? ellipseIn(box) : cornersOf(box))).map(place)
    const bounds = boundsOf(points)
    const at = line ? points[0] : { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 }
    if (tile?.sprite !== undefined && object.visible !== false) {
      const flips = flipsOf(object.gid ?? 0)
      art.push([y, { ...box, ...place(box), sprite: tile.sprite, flips, degrees, opacity: layer.opacity }])
    }
    const collides = takeCollides(new PropertyBag(properties))
    const role = guessRole({ type, name, shape }, { name: layer.name, isSolid: collides ?? isSolid })
    const suggestion = role === 'wall' && collides === false ? 'ignore' : role
    const path = line && { points, isClosed: shape === 'polygon' }
    return { id: String(object.id ?? ''), name, type, shape, at, points, path, properties, suggestion }
  })
  reading.addObjects(layer, found)
  if (layer.draworder !== 'index') art.sort(([a], [b]) => a - b)
  if (layer.visible && art.length > 0) reading.art.layers.push({ kind: 'list', tiles: art.map(([, tile]) => tile) })
}
