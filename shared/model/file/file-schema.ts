import { z } from 'zod'
import { itemSchemaOf, OBJECT_TABLES } from '../level'
import { LIMITS } from '../limits'
import { OBJECT_KINDS } from '../objects'
import { referenceImageSchema, settingsSchema } from '../schema'
import { record, whole } from '../schema/parts'

export const FORMAT_VERSION = 2
export const LEVEL_EXTENSION = '.picket.json'

const [firstKind, ...otherKinds] = OBJECT_TABLES.map((table) =>
  OBJECT_KINDS[table].schema.extend({ kind: z.literal(OBJECT_KINDS[table].name) }),
)

/** Rows by their first cell, within blocks by theirs. */
const gridSchema = z.record(z.string(), z.record(z.string(), z.string()))
export type GridBlocks = z.infer<typeof gridSchema>

/** A project is in the level's folder or one above it, so a level can name no other file as one. */
export const projectPathSchema = z
  .string()
  .max(1024)
  .regex(/^(\.\.\/)*[^/\\:]+\.picket-project\.json$/)

const placedImageSchema = referenceImageSchema.extend({ x: z.number().default(0), y: z.number().default(0) })

export const levelFileSchema = record({
  formatVersion: z.literal(FORMAT_VERSION),
  project: projectPathSchema.nullish(),
  corner: settingsSchema.shape.corner,
  width: whole(1, LIMITS.side),
  height: whole(1, LIMITS.side),
  tally: z.unknown().optional(),
  settings: settingsSchema.omit({ corner: true }).extend({ reference: placedImageSchema.nullable().default(null) }),
  terrains: z.array(itemSchemaOf('terrains')),
  layers: z.array(itemSchemaOf('layers')),
  profiles: z.array(itemSchemaOf('profiles')),
  npcTypes: z.array(itemSchemaOf('npcTypes')).default([]),
  propTypes: z.array(itemSchemaOf('propTypes')).default([]),
  variables: z.array(itemSchemaOf('variables')).default([]),
  ownNodes: z.array(itemSchemaOf('ownNodes')).default([]),
  placeChoices: z.array(itemSchemaOf('placeChoices')).default([]),
  trees: z.array(itemSchemaOf('trees')),
  scenarios: z.array(itemSchemaOf('scenarios')),
  objects: z.record(z.string(), z.array(z.discriminatedUnion('kind', [firstKind, ...otherKinds]))),
  grids: z.record(z.string(), gridSchema),
})
export type LevelFile = z.infer<typeof levelFileSchema>
