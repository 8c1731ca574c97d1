import { z } from 'zod'
import { LIMITS } from '../limits'
import { itemSchemaOf, OBJECT_TABLES } from '../level'
import { OBJECT_KINDS } from '../objects'
import { settingsSchema } from '../schema'
import { record, whole } from '../schema/parts'

export const FORMAT_VERSION = 1
export const LEVEL_EXTENSION = '.picket.json'

/** Grids are written in blocks of this many cells a side. */
export const BLOCK = 32
/** Objects are filed under the region, this many cells a side, that holds their first cell. */
export const REGION = 16

const [firstKind, ...otherKinds] = OBJECT_TABLES.map((table) =>
  OBJECT_KINDS[table].schema.extend({ kind: z.literal(OBJECT_KINDS[table].name) }),
)
const objectSchema = z.discriminatedUnion('kind', [firstKind, ...otherKinds])

/** Rows by their first cell, `"x,y"`, within blocks by theirs. */
const gridSchema = z.record(z.string(), z.record(z.string(), z.string()))
export type GridBlocks = z.infer<typeof gridSchema>

export const levelFileSchema = record({
  formatVersion: z.literal(FORMAT_VERSION),
  width: whole(1, LIMITS.side),
  height: whole(1, LIMITS.side),
  settings: settingsSchema,
  terrains: z.array(itemSchemaOf('terrains')).min(1),
  layers: z.array(itemSchemaOf('layers')),
  profiles: z.array(itemSchemaOf('profiles')).min(1),
  presets: z.array(itemSchemaOf('presets')),
  trees: z.array(itemSchemaOf('trees')),
  scenarios: z.array(itemSchemaOf('scenarios')),
  objects: z.record(z.string(), z.array(objectSchema)),
  grids: z.record(z.string(), gridSchema),
})
export type LevelFile = z.infer<typeof levelFileSchema>
