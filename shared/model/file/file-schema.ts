import { z } from 'zod'
import { LIMITS } from '../limits'
import { DEFINITION_SCHEMAS as definitions, OBJECT_SCHEMAS as objects, type ObjectTable } from '../level'
import { settingsSchema } from '../schema'
import { record, whole } from '../schema/parts'

export const FORMAT_VERSION = 1
export const LEVEL_EXTENSION = '.picket.json'

/** Grids are written in blocks of this many cells a side. */
export const BLOCK = 32
/** Objects are filed under the region, this many cells a side, that holds their first cell. */
export const REGION = 16

export const OBJECT_KINDS = {
  markers: 'marker',
  npcs: 'npc',
  coverPoints: 'coverPoint',
  patrolRoutes: 'patrolRoute',
  doors: 'door',
  links: 'link',
  zones: 'zone',
} as const satisfies Record<ObjectTable, string>

const objectSchema = z.discriminatedUnion('kind', [
  objects.markers.extend({ kind: z.literal(OBJECT_KINDS.markers) }),
  objects.npcs.extend({ kind: z.literal(OBJECT_KINDS.npcs) }),
  objects.coverPoints.extend({ kind: z.literal(OBJECT_KINDS.coverPoints) }),
  objects.patrolRoutes.extend({ kind: z.literal(OBJECT_KINDS.patrolRoutes) }),
  objects.doors.extend({ kind: z.literal(OBJECT_KINDS.doors) }),
  objects.links.extend({ kind: z.literal(OBJECT_KINDS.links) }),
  objects.zones.extend({ kind: z.literal(OBJECT_KINDS.zones) }),
])

/** Rows by their first cell, `"x,y"`, within blocks by theirs. */
const gridSchema = z.record(z.string(), z.record(z.string(), z.string()))
export type GridBlocks = z.infer<typeof gridSchema>

export const levelFileSchema = record({
  formatVersion: z.literal(FORMAT_VERSION),
  width: whole(1, LIMITS.side),
  height: whole(1, LIMITS.side),
  settings: settingsSchema,
  terrains: z.array(definitions.terrains).min(1),
  layers: z.array(definitions.layers),
  profiles: z.array(definitions.profiles).min(1),
  presets: z.array(definitions.presets),
  trees: z.array(definitions.trees),
  scenarios: z.array(definitions.scenarios),
  objects: z.record(z.string(), z.array(objectSchema)),
  grids: z.record(z.string(), gridSchema),
})
export type LevelFile = z.infer<typeof levelFileSchema>
