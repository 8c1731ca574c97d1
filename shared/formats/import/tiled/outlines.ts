import { cosDegrees, sinDegrees } from '../../../grid/angles'
import type { Point, Rect, Size } from '../../../grid/cell'
import { capsuleIn, cornersOf, ellipseIn } from '../building/shapes'
import type { Outline, SourceObject } from '../source'
import type { TiledObject } from './schema'

export function shapeOf(object: TiledObject): SourceObject['shape'] {
  if (object.gid) return 'tile'
  if (object.polygon) return 'polygon'
  if (object.polyline) return 'polyline'
  if (object.text) return 'text'
  if (object.point || (!object.width && !object.height)) return 'point'
  return object.ellipse ? 'ellipse' : 'rectangle'
}

/** Measured from the object's position, before it is turned. */
export const pointsOf = ({ polygon, polyline, ellipse, capsule, gid }: TiledObject, box: Rect): Point[] =>
  polygon ?? polyline ?? (ellipse && !gid ? ellipseIn : capsule && !gid ? capsuleIn : cornersOf)(box)

/** Takes a point of the object to its place in what holds the object. */
export function placer({ x = 0, y = 0, rotation = 0 }: TiledObject, shift: Point): (point: Point) => Point {
  const [cos, sin] = [cosDegrees(rotation), sinDegrees(rotation)]
  return (point) => ({
    x: x + shift.x + point.x * cos - point.y * sin,
    y: y + shift.y + point.x * sin + point.y * cos,
  })
}

/** A tile's shapes, from 0 to 1 across its picture. Points and sensors are drawn in the same editor, and stop nobody. */
export function collisionShapes(objects: TiledObject[], tile: Size): Outline[] {
  const isSensor = ({ name, type, class: kind }: TiledObject): boolean =>
    /sensor|trigger|interact|hurt|shadow|light/i.test([name, type, kind].join())
  if (tile.width === 0 || tile.height === 0) return []
  return objects
    .filter((object) => !['point', 'text'].includes(shapeOf(object)) && !isSensor(object))
    .map((object) => ({
      isLine: shapeOf(object) === 'polyline',
      points: pointsOf(object, { x: 0, y: 0, width: object.width ?? 0, height: object.height ?? 0 })
        .map(placer(object, { x: 0, y: 0 }))
        .map(({ x, y }) => ({ x: x / tile.width, y: y / tile.height })),
    }))
}
