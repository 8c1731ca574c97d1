import { z } from 'zod'
import type { Change } from '../edit/patch'
import { forTables, itemSchemaOf, SHARED_TABLES, TABLES, type Item, type Level, type Project } from '../model/level'
import { projectPathSchema } from '../model/file/file-schema'
import { LIMITS } from '../model/limits'
import type { PartValue } from '../model/project/project'
import { projectSettingsSchema } from '../model/project/settings'
import { id } from '../model/schema/parts'
import { settingsSchema } from '../model/schema'
import type { Revision, Snapshot } from './app'

// What the main process requires of the level data that a window sends.

const side = z.int().min(1).max(LIMITS.side)
const bytes = z.instanceof(Uint8Array)
const item = z.custom<Item>((value) => typeof value === 'object' && value !== null && 'id' in value)
const position = { revision: z.int().min(0), state: z.string().max(64) }

const projectSchema = z.custom<Project>(
  (value) =>
    z
      .object({ settings: projectSettingsSchema, ...forTables(SHARED_TABLES, () => z.map(z.string(), item)) })
      .safeParse(value).success,
)

/** It is written to a file that other levels need, so its values are checked in full. */
export const sharedChangeSchema = z
  .object({
    type: z.literal('shared'),
    part: z.union([
      z.object({ table: z.enum(SHARED_TABLES), id }),
      z.object({ table: z.literal('settings'), id: z.literal('') }),
    ]),
    from: z.custom<PartValue | null>(),
    to: z.custom<PartValue | null>(),
  })
  .refine(({ part, to }) => {
    if (part.table === 'settings') return projectSettingsSchema.nullable().safeParse(to).success
    return to === null || itemSchemaOf(part.table).safeParse(to).data?.id === part.id
  })

const changeSchema: z.ZodType<Change> = z.discriminatedUnion('type', [
  z
    .object({ type: z.literal('cells'), grid: z.string(), runs: z.instanceof(Uint32Array), values: bytes })
    .refine(({ runs, values }) => runs.reduce((sum, length, index) => sum + (index % 2) * length, 0) === values.length),
  z.object({ type: z.literal('items'), table: z.enum(TABLES), items: z.map(z.string(), item.nullable()) }),
  z.object({ type: z.literal('settings'), settings: settingsSchema }),
  z.object({ type: z.literal('grids'), width: side, height: side, grids: z.map(z.string(), bytes.nullable()) }),
  sharedChangeSchema,
  z.object({ type: z.literal('linked'), keys: z.map(z.string(), z.boolean()) }),
  z.object({ type: z.literal('project'), shared: projectSchema }),
])

const levelShape = z.object({
  width: side,
  height: side,
  grids: z.map(z.string(), bytes),
  settings: settingsSchema,
  filedUnder: z.map(z.string(), z.string()),
  project: z.object({ path: projectPathSchema, shared: projectSchema, linked: z.set(z.string()) }).nullable(),
  unknownKeys: z.record(z.string(), z.unknown()),
  ...Object.fromEntries(TABLES.map((table) => [table, z.map(z.string(), item)])),
})

export const sizeSchema = z.object({ width: side, height: side })
export const revisionSchema: z.ZodType<Revision> = z.object({ ...position, patch: z.array(changeSchema) })
export const snapshotSchema: z.ZodType<Snapshot> = z.object({
  ...position,
  level: z.custom<Level>((value) => levelShape.safeParse(value).success),
})
