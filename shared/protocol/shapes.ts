import { z } from 'zod'
import type { Change } from '../edit/patch'
import { TABLES, type Item, type Level } from '../model/level'
import { LIMITS } from '../model/limits'
import { settingsSchema } from '../model/schema'
import type { Revision, Snapshot } from './app'

// What the main process requires of the level data that a window sends.

const side = z.int().min(1).max(LIMITS.side)
const bytes = z.instanceof(Uint8Array)
const item = z.custom<Item>((value) => typeof value === 'object' && value !== null && 'id' in value)
const position = { revision: z.int().min(0), state: z.string().max(64) }

const changeSchema: z.ZodType<Change> = z.discriminatedUnion('type', [
  z
    .object({ type: z.literal('cells'), grid: z.string(), runs: z.instanceof(Uint32Array), values: bytes })
    .refine(({ runs, values }) => runs.reduce((sum, length, index) => sum + (index % 2) * length, 0) === values.length),
  z.object({ type: z.literal('items'), table: z.enum(TABLES), items: z.map(z.string(), item.nullable()) }),
  z.object({ type: z.literal('settings'), settings: settingsSchema }),
  z.object({ type: z.literal('grids'), width: side, height: side, grids: z.map(z.string(), bytes.nullable()) }),
])

const levelShape = z.object({
  width: side,
  height: side,
  grids: z.map(z.string(), bytes),
  settings: settingsSchema,
  filedUnder: z.map(z.string(), z.string()),
  unknownKeys: z.record(z.string(), z.unknown()),
  ...Object.fromEntries(TABLES.map((table) => [table, z.map(z.string(), item)])),
})

export const sizeSchema = z.object({ width: side, height: side })
export const revisionSchema: z.ZodType<Revision> = z.object({ ...position, patch: z.array(changeSchema) })
export const snapshotSchema: z.ZodType<Snapshot> = z.object({
  ...position,
  level: z.custom<Level>((value) => levelShape.safeParse(value).success),
})
