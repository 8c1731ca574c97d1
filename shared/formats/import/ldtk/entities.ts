import { z } from 'zod'
import type { Point } from '../../../grid/cell'
import type { Property } from '../../../model/schema'
import { guessRole, soundsSolid } from '../reading/names'
import { toProperty } from '../reading/properties'
import type { Reading } from '../reading/reading'
import { cornersOf } from '../building/shapes'
import type { LdtkField, LdtkLayer, LdtkProject } from './schema'

const pointsSchema = z.array(z.object({ cx: z.int(), cy: z.int() }).nullable())

export const propertiesOf = (fields: LdtkField[]): Property[] =>
  fields
    .filter(({ __value }) => __value !== null && __value !== undefined)
    .map((field) => toProperty(field.__identifier, field.__type.toLowerCase(), field.__value))

export function readEntities(reading: Reading, project: LdtkProject, layer: LdtkLayer): void {
  const { __identifier: name, __gridSize: grid, __pxTotalOffsetX: left, __pxTotalOffsetY: top } = layer
  const fieldDefs = project.defs.entities.flatMap((entity) => entity.fieldDefs)
  const loops = new Set(fieldDefs.filter((field) => field.editorDisplayMode === 'PointPathLoop').map(({ uid }) => uid))
  const centre = (x: number, y: number): Point => ({ x: left + (x + 0.5) * grid, y: top + (y + 0.5) * grid })
  const found = layer.entityInstances.map((entity) => {
    const { __identifier: type, __grid: cell, __pivot: pivot, px, width = grid, height = grid, fieldInstances } = entity
    const box = { x: left + px[0] - pivot[0] * width, y: top + px[1] - pivot[1] * height, width, height }
    const at = centre(...cell)
    const arrays = fieldInstances.filter((field) => field.__type === 'Array<Point>')
    const patrol = arrays.find((field) => /patrol|route|path|waypoint/i.test(field.__identifier)) ?? arrays.at(0)
    const stops = pointsSchema.safeParse(patrol?.__value).data?.filter((stop) => stop !== null) ?? []
    // LDtk draws the path from the entity itself.
    const startsAtEntity = stops[0]?.cx === cell[0] && stops[0].cy === cell[1]
    const points = [...(startsAtEntity ? [] : [at]), ...stops.map(({ cx, cy }) => centre(cx, cy))]
    const path = stops.length > 0 ? { points, isClosed: loops.has(patrol?.defUid) } : undefined
    const shape = 'rectangle' as const
    const suggestion = patrol ? 'npc' : guessRole({ type, name: '', shape }, { name, isSolid: soundsSolid(name) })
    const properties = propertiesOf(fieldInstances.filter((field) => field !== patrol))
    return { id: entity.iid, name: '', type, shape, at, points: cornersOf(box), path, properties, suggestion }
  })
  reading.addObjects({ key: name, name }, found)
}
