import { z } from 'zod'
import { fieldsOf, forTables, OBJECT_TABLES, type ObjectTable, type TableName } from '../../model/level'
import { LIMITS } from '../../model/limits'
import { objectiveList } from '../../model/objectives'
import { OBJECT_KINDS } from '../../model/objects'
import type { TreeNode } from '../../model/schema'
import { id, name, whole } from '../../model/schema/parts'
import { PLAY_SETTING_FIELDS } from '../../model/settings'
import { paramsSchema } from '../../model/trees/tree'
import { cellSchema, exportedShape, optionalId, type TargetShapes } from './fields'
import { flatOperandSchema } from './operands'
import { selfTestSchema } from './self-tests'
import { EXPORT_VERSIONS } from './version'
import { operandSchema } from '../../model/fields/operand'

/** Every table of objects. Those that are named come first, which keeps an export that is in git as it was. */
export const tablesStartingWith = (...first: ObjectTable[]): ObjectTable[] => [...new Set([...first, ...OBJECT_TABLES])]

export const EXPORTED_TABLES = tablesStartingWith('links', 'doors', 'zones', 'markers', 'coverPoints', 'patrolRoutes')

const bytes = z.array(whole(0, 255)).describe('One value a cell, row by row in the order that `axes.cells` gives.')

const legSchema = (world: z.ZodType): z.ZodType =>
  z.object({
    profileId: id,
    from: z.int().describe('The index of a waypoint.'),
    to: z.int(),
    status: z.enum(['complete', 'snapped', 'partial', 'invalid']),
    cost: z.int(),
    speed: z.number().describe('The cells a second that `seconds` is for.'),
    seconds: z.number(),
    cells: z.array(cellSchema),
    points: z
      .array(z.object({ cell: cellSchema, world, linkId: optionalId }))
      .describe('What an NPC walks, straight from one to the next.'),
  })

function commonShape(shapes: TargetShapes, propertyValue: z.ZodType, profileExtras: z.ZodRawShape = {}): z.ZodRawShape {
  const { world } = shapes
  const properties = z.array(
    z.object({ name, type: z.enum(['string', 'int', 'float', 'bool', 'color']), value: propertyValue }),
  )
  const definitions = (table: TableName, extras: z.ZodRawShape = {}): z.ZodArray =>
    z.array(z.object({ id, name, ...exportedShape(fieldsOf(table), shapes), ...extras }))
  const area = {
    cell: cellSchema.describe('The corner with the smallest x and y.'),
    world: world.describe('The centre.'),
  }
  const objects = (table: ObjectTable): z.ZodArray =>
    z.array(
      z.object({
        id,
        name,
        properties,
        ...exportedShape(fieldsOf(table), shapes),
        ...(OBJECT_KINDS[table].area && area),
        ...(table === 'patrolRoutes' && { legs: z.array(legSchema(world)) }),
      }),
    )
  return {
    formatVersion: z.literal(EXPORT_VERSIONS),
    needs: z.array(z.string()).describe('What the level uses beyond version 1.'),
    name,
    width: whole(1, LIMITS.side),
    height: whole(1, LIMITS.side),
    cellSize: z.number().positive(),
    origin: world,
    axes: z.object({ cells: z.string(), world: z.string(), angles: z.string() }),
    settings: z.object(exportedShape(PLAY_SETTING_FIELDS, shapes)),
    properties,
    ...exportedShape({ objectives: objectiveList }, shapes),
    terrains: definitions('terrains').min(1),
    terrain: bytes.describe('For each cell, an index into `terrains`.'),
    layers: definitions('layers', { values: bytes }),
    profiles: definitions('profiles', {
      costs: bytes.describe('The final cost of each cell; 0 is blocked.').optional(),
      ...profileExtras,
    }).min(1),
    npcTypes: definitions('npcTypes', { properties }),
    propTypes: definitions('propTypes', { properties }),
    variables: definitions('variables'),
    ownNodes: definitions('ownNodes'),
    placeChoices: definitions('placeChoices'),
    ...forTables(EXPORTED_TABLES, objects),
  }
}

const plane = z.object({ x: z.number(), y: z.number() })
const inPlane = { world: plane, operand: operandSchema }
const scalar = z.union([z.string(), z.number(), z.boolean()])

const nodeSchema: z.ZodType<TreeNode> = z.object({
  id,
  type: name,
  ownId: optionalId.optional(),
  name,
  params: paramsSchema,
  children: z.array(z.lazy(() => nodeSchema)),
})
const trees = z.array(z.object({ id, name, root: nodeSchema }))

export const genericSchema = z.object({ format: z.literal('picket-generic'), ...commonShape(inPlane, scalar), trees })

export const godotSchema = z.object({
  format: z.literal('picket-godot'),
  ...commonShape(inPlane, scalar, {
    solids: z.array(z.int()).describe('The blocked cells, each as y × width + x.').optional(),
    weights: bytes.describe('The weight scale of each cell; 1 where it is solid.').optional(),
  }),
  trees,
})

const unityNodeSchema = z.object({
  id,
  type: name,
  name,
  ownId: optionalId,
  children: z.array(z.int()).describe('Indices into `nodes`.'),
  parameters: z.array(flatOperandSchema.extend({ name })),
})
export type UnityNode = z.infer<typeof unityNodeSchema>

export const unitySchema = z.object({
  format: z.literal('picket-unity'),
  ...commonShape({ world: plane.extend({ z: z.number() }), operand: flatOperandSchema }, z.string()),
  trees: z.array(z.object({ id, name, nodes: z.array(unityNodeSchema).describe('The root is first.') })),
  selfTests: z.array(selfTestSchema).optional(),
})
