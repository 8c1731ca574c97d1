import { z } from 'zod'
import { cellOf, sameCell, type Point } from '../../../grid/cell'
import type { Property } from '../../../model/schema'
import { cornersOf } from '../building/shapes'
import { soundsLikeRoute } from '../guessing/words'
import { blocksIn } from '../reading/blocking'
import { toProperty } from '../reading/properties'
import type { FoundObject, Reading } from '../reading/reading'
import { layerFacts } from './facts'
import type { LdtkField, LdtkLayer, LdtkProject } from './schema'

/** A field holds one value or an array, and any of them may be null. */
const valuesIn = <T>(field: LdtkField | undefined, schema: z.ZodType<T>): T[] =>
  [field?.__value].flat().flatMap((value) => schema.safeParse(value).data ?? [])
const pointSchema = z.object({ cx: z.int(), cy: z.int() })
const referenceSchema = z.object({ entityIid: z.string() })

export const propertiesOf = (fields: LdtkField[]): Property[] =>
  fields
    .filter(({ __value }) => __value !== null && __value !== undefined)
    .map((field) => toProperty(field.__identifier, field.__type.toLowerCase(), field.__value))

/** Any array of points may be a route. A single point is one only if its name says so. */
function patrolAmong(fields: LdtkField[]): LdtkField | undefined {
  const [arrays, singles] = ['Array<Point>', 'Point'].map((type) => fields.filter(({ __type }) => __type === type))
  return [...arrays, ...singles].find(({ __identifier }) => soundsLikeRoute(__identifier)) ?? arrays.at(0)
}

export function readEntities(reading: Reading, project: LdtkProject, layer: LdtkLayer): void {
  const { __identifier: name, __gridSize: grid, __pxTotalOffsetX: left, __pxTotalOffsetY: top } = layer
  const fieldDefs = project.defs.entities.flatMap((entity) => entity.fieldDefs)
  const loops = new Set(fieldDefs.filter((field) => field.editorDisplayMode === 'PointPathLoop').map(({ uid }) => uid))
  const tagsByType = new Map(project.defs.entities.map(({ identifier, tags }) => [identifier, tags]))
  const found = layer.entityInstances.map((entity): FoundObject => {
    const { __identifier: type, __pivot: pivot, px, width = grid, height = grid, fieldInstances } = entity
    const box = { x: left + px[0] - pivot[0] * width, y: top + px[1] - pivot[1] * height, width, height }
    // It stands at its pivot, which is often on a cell's edge, so the place is taken from a little inside it.
    const [x, y] = [width, height].map((side, axis) => px[axis] + (0.5 - pivot[axis]) * Math.min(side, grid))
    const at = { x: left + x, y: top + y }
    const patrol = patrolAmong(fieldInstances)
    const stops = valuesIn(patrol, pointSchema)
    // LDtk draws the path from the entity itself.
    const startsAtEntity =
      stops.length > 0 && sameCell([stops[0].cx, stops[0].cy], cellOf({ x: x / grid, y: y / grid }))
    const centres = stops.map(({ cx, cy }): Point => ({ x: left + (cx + 0.5) * grid, y: top + (cy + 0.5) * grid }))
    const points = [...(startsAtEntity ? [] : [at]), ...centres]
    const properties = propertiesOf(fieldInstances.filter((field) => field !== patrol))
    const tags = entity.__tags.length > 0 ? entity.__tags : (tagsByType.get(type) ?? [])
    const hasPatrolField = patrol?.__type === 'Array<Point>'
    return {
      id: entity.iid,
      facts: { type, name: '', tags, properties, blocks: blocksIn(properties, reading), hasPatrolField },
      references: fieldInstances.flatMap((field) =>
        valuesIn(field, referenceSchema).map(({ entityIid }) => ({ property: field.__identifier, id: entityIid })),
      ),
      shape: 'rectangle',
      at,
      points: cornersOf(box),
      path: stops.length > 0 ? { points, isClosed: loops.has(patrol?.defUid) } : undefined,
    }
  })
  reading.addObjects({ key: name, name, facts: layerFacts(layer) }, found)
}
