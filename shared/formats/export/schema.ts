import { z } from 'zod'
import { LIMITS } from '../../model/limits'
import * as level from '../../model/schema'
import { color, degrees, id, name, seconds, whole } from '../../model/schema/parts'

export const EXPORT_VERSION = 1

type Required<Shape> = { [Key in keyof Shape]: Shape[Key] extends z.ZodDefault<infer Inner> ? Inner : Shape[Key] }

/** Some of a level item's fields, under the same rules but with no defaults: an export spells everything out. */
function fields<Shape extends z.ZodRawShape, Key extends keyof Shape & string>(
  { shape }: z.ZodObject<Shape>,
  keys: readonly Key[],
): NoInfer<Required<Pick<Shape, Key>>> {
  const entries = keys.map((key) => [key, shape[key] instanceof z.ZodDefault ? shape[key].unwrap() : shape[key]])
  return Object.fromEntries(entries)
}

export const TERRAIN_KEYS = [
  'id',
  'name',
  'symbol',
  'color',
  'cost',
  'blocked',
  'blocksSight',
  'flat',
  'destructible',
  'speedPercent',
  'ability',
  'damagePerSecond',
] as const
/** The settings of a terrain that a Tiled tile carries under their own names. */
export const TILE_KEYS = [
  'cost',
  'blocksSight',
  'flat',
  'speedPercent',
  'ability',
  'damagePerSecond',
  'destructible',
  'color',
] as const
export const PROFILE_KEYS = [
  'id',
  'name',
  'neighbours',
  'abilities',
  'radius',
  'smooth',
  'smoothTolerancePercent',
] as const
export const LINK_KEYS = ['type', 'bothWays', 'cost', 'seconds', 'ability', 'enabled'] as const
export const TRAIT_KEYS = [
  'startWaypoint',
  'speed',
  'turnRate',
  'health',
  'sightRange',
  'sightAngle',
  'loseSightRange',
  'detectionSeconds',
  'memorySeconds',
] as const
export const SETTING_KEYS = [
  'floorTerrainId',
  'darkSightPercent',
  'catchDistance',
  'replanSeconds',
  'lookAheadCells',
  'chaseReplanSeconds',
  'playerWalkSpeed',
  'playerRunSpeed',
  'playerCrouchSpeed',
  'runLoudness',
] as const

export interface WorldPoint {
  x: number
  y: number
  /** Only in the `unity` export. */
  z?: number
}

export interface ExportedProperty {
  name: string
  type: level.Property['type']
  value: string | number | boolean
}

const cell = z.object({ x: z.int(), y: z.int() })
const bytes = z.array(whole(0, 255)).describe('One value a cell, row by row in the order that `axes.cells` gives.')
const optionalId = z.string().describe('An id, or empty for none.')

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the types are inferred from this shape
function commonShape(world: z.ZodType<WorldPoint>, property: z.ZodType<ExportedProperty>) {
  const properties = z.array(property)
  const place = { cell, world }
  const heading = { facing: degrees, direction: world.describe('The facing as a unit vector in the world.') }
  const named = { id, name, properties }
  const leg = z.object({
    profileId: id,
    from: z.int().describe('The index of a waypoint.'),
    to: z.int(),
    status: z.enum(['complete', 'snapped', 'partial', 'invalid']),
    cost: z.int(),
    speed: z.number().describe('The cells a second that `seconds` is for.'),
    seconds: z.number(),
    cells: z.array(cell),
    points: z
      .array(z.object({ ...place, linkId: optionalId }))
      .describe('What an NPC walks, straight from one to the next.'),
  })
  const waypoint = z.object({ ...place, wait: seconds, hasFacing: z.boolean(), ...heading, sweep: whole(0, 360) })
  return {
    formatVersion: z.literal(EXPORT_VERSION),
    name,
    width: whole(1, LIMITS.side),
    height: whole(1, LIMITS.side),
    cellSize: z.number().positive(),
    origin: world,
    axes: z.object({ cells: z.string(), world: z.string(), angles: z.string() }),
    settings: z.object({ ...fields(level.settingsSchema, SETTING_KEYS), lightLayerId: optionalId }),
    properties,
    terrains: z.array(z.object(fields(level.terrainSchema, TERRAIN_KEYS))).min(1),
    terrain: bytes.describe('For each cell, an index into `terrains`.'),
    layers: z.array(z.object({ id, name, color, values: bytes })),
    profiles: z
      .array(
        z.object({
          ...fields(level.profileSchema, PROFILE_KEYS),
          terrainCosts: z.array(z.object({ terrainId: id, cost: whole(0, 255) })),
          layerWeights: z.array(z.object({ layerId: id, percent: z.int() })),
          costs: bytes.describe('The final cost of each cell; 0 is blocked.'),
        }),
      )
      .min(1),
    links: z.array(
      z.object({ ...named, ...fields(level.linkSchema, LINK_KEYS), from: z.object(place), to: z.object(place) }),
    ),
    doors: z.array(z.object({ ...named, ...place, open: z.boolean() })),
    zones: z.array(
      z.object({
        ...named,
        cell: cell.describe('The corner with the smallest x and y.'),
        world: world.describe('The centre.'),
        ...fields(level.zoneSchema, ['width', 'height', 'color']),
      }),
    ),
    markers: z.array(z.object({ ...named, ...place, role: level.markerSchema.shape.role })),
    coverPoints: z.array(z.object({ ...named, ...place, ...heading, arc: whole(1, 360) })),
    patrolRoutes: z.array(
      z.object({ ...named, mode: z.enum(level.ROUTE_MODES), waypoints: z.array(waypoint), legs: z.array(leg) }),
    ),
    npcs: z.array(
      z.object({
        ...named,
        ...place,
        ...heading,
        profileId: id,
        routeId: optionalId,
        treeId: optionalId,
        ...fields(level.npcSchema, TRAIT_KEYS),
      }),
    ),
  }
}

const plainShape = commonShape(
  z.object({ x: z.number(), y: z.number() }),
  z.object({
    name,
    type: z.enum(['string', 'int', 'float', 'bool', 'color']),
    value: z.union([z.string(), z.number(), z.boolean()]),
  }),
)
export type CommonExport = z.infer<z.ZodObject<typeof plainShape>>

const nodeSchema: z.ZodType<level.TreeNode> = z.object({
  id,
  type: name,
  name,
  params: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])),
  children: z.array(z.lazy(() => nodeSchema)),
})
const trees = z.array(z.object({ id, name, root: nodeSchema }))

export const genericSchema = z.object({ format: z.literal('picket-generic'), ...plainShape, trees })
export type GenericExport = z.infer<typeof genericSchema>

export const godotSchema = z.object({
  format: z.literal('picket-godot'),
  ...plainShape,
  profiles: z.array(
    plainShape.profiles.element.extend({
      solids: z.array(z.int()).describe('The blocked cells, each as y × width + x.'),
      weights: bytes.describe('The weight scale of each cell; 1 where it is solid.'),
    }),
  ),
  trees,
})
export type GodotExport = z.infer<typeof godotSchema>

const flatNodeSchema = z.object({
  id,
  type: name,
  name,
  children: z.array(z.int()).describe('Indices into `nodes`.'),
  parameters: z.array(z.object({ name, number: z.number().describe('1 or 0 for a switch.'), text: z.string() })),
})
export type FlatNode = z.infer<typeof flatNodeSchema>

export const unitySchema = z.object({
  format: z.literal('picket-unity'),
  ...commonShape(
    z.object({ x: z.number(), y: z.number(), z: z.number() }),
    z.object({ name, type: z.enum(['string', 'int', 'float', 'bool', 'color']), value: z.string() }),
  ),
  trees: z.array(z.object({ id, name, nodes: z.array(flatNodeSchema).describe('The root is first.') })),
})
export type UnityExport = z.infer<typeof unitySchema>
