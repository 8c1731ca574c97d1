import { z } from 'zod'
import { LIMITS } from '../limits'
import { cell, color, degrees, id, name, properties, real, record, seconds, whole } from './parts'

const placed = { id, name, properties }

export const coverPointSchema = record({
  ...placed,
  cell,
  /** Toward what shelters the point. */
  facing: degrees.default(0),
  arc: whole(1, 360).default(120),
})
export type CoverPoint = z.infer<typeof coverPointSchema>

export const waypointSchema = record({
  cell,
  wait: seconds.default(0),
  facing: degrees.nullable().default(null),
  /** The full angle that the gaze sweeps while waiting. */
  sweep: whole(0, 360).default(0),
})
export type Waypoint = z.infer<typeof waypointSchema>

export const ROUTE_MODES = ['loop', 'backAndForth', 'once'] as const
export const patrolRouteSchema = record({
  ...placed,
  mode: z.enum(ROUTE_MODES).default('loop'),
  waypoints: z.array(waypointSchema).default(() => []),
})
export type PatrolRoute = z.infer<typeof patrolRouteSchema>

/** What a preset hands to an NPC. */
export const npcTraitsSchema = z.object({
  /** Null is the level's default profile. */
  profileId: id.nullable().default(null),
  /** Null leaves the NPC standing and watching. */
  treeId: id.nullable().default('guard'),
  /** Cells a second. */
  speed: real(0, 20).default(2),
  /** Degrees a second. */
  turnRate: real(1, 3600).default(360),
  /** Per cent. */
  health: real(0, 100).default(100),
  sightRange: real(0, 128).default(8),
  sightAngle: whole(1, 360).default(90),
  loseSightRange: real(0, 128).default(10),
  detectionSeconds: seconds.default(0),
  memorySeconds: seconds.default(5),
})
export type NpcTraits = z.infer<typeof npcTraitsSchema>

export const npcSchema = record({
  ...placed,
  cell,
  facing: degrees.default(0),
  routeId: id.nullable().default(null),
  /** The index of the waypoint that the NPC heads for first. */
  startWaypoint: z.int().min(0).default(0),
  ...npcTraitsSchema.shape,
})
export type Npc = z.infer<typeof npcSchema>

export const presetSchema = record({ id, name, ...npcTraitsSchema.shape })
export type Preset = z.infer<typeof presetSchema>

export const LINK_TYPES = ['teleporter', 'ladder', 'vent', 'lift'] as const
export const linkSchema = record({
  ...placed,
  type: z.enum(LINK_TYPES).default('teleporter'),
  from: cell,
  to: cell,
  bothWays: z.boolean().default(true),
  cost: whole(1, 1_000_000).default(10),
  seconds: seconds.default(1),
  ability: name.default(''),
  enabled: z.boolean().default(true),
})
export type Link = z.infer<typeof linkSchema>

export const doorSchema = record({ ...placed, cell, open: z.boolean().default(true) })
export type Door = z.infer<typeof doorSchema>

export const zoneSchema = record({
  ...placed,
  /** The top left corner. */
  cell,
  width: whole(1, LIMITS.side).default(1),
  height: whole(1, LIMITS.side).default(1),
  color: color.default('#8f7ee7'),
})
export type Zone = z.infer<typeof zoneSchema>

export const markerSchema = record({ ...placed, role: z.enum(['player', 'goal']), cell })
export type Marker = z.infer<typeof markerSchema>
