import { z } from 'zod'
import { id, name, properties, real, record, whole } from './parts'

/** Relative to the level's folder on disk, and absolute while the level is open. */
const path = z.string().max(4096)
const coordinate = real(-1e9, 1e9)

export const referenceImageSchema = record({
  path,
  opacityPercent: whole(0, 100).default(60),
  pixelsPerCell: real(0.01, 4096).default(16),
  /** Where the image's top left corner lies, in cells. */
  x: real(-4096, 4096).default(0),
  y: real(-4096, 4096).default(0),
})
export type ReferenceImage = z.infer<typeof referenceImageSchema>

export const settingsSchema = record({
  name: name.default(''),
  cellSize: real(0.001, 100_000).default(1),
  /** The world position of the map's bottom left corner. */
  origin: z.tuple([coordinate, coordinate]).default([0, 0]),
  /** What the eraser paints, and what a destroyed wall becomes. */
  floorTerrainId: id.default('stone'),
  defaultProfileId: id.default('walker'),
  lightLayerId: id.nullable().default(null),
  /** The share of the sight range that is left at light 0. */
  darkSightPercent: whole(0, 100).default(50),
  catchDistance: real(0, 16).default(0.8),
  replanSeconds: real(0.05, 60).default(1),
  lookAheadCells: whole(1, 64).default(5),
  chaseReplanSeconds: real(0.05, 60).default(0.3),
  playerWalkSpeed: real(0.1, 20).default(2.5),
  playerRunSpeed: real(0.1, 20).default(5),
  playerCrouchSpeed: real(0.1, 20).default(1.25),
  runLoudness: real(0, 200).default(8),
  sneakMarginSeconds: real(0, 10).default(0.25),
  reference: referenceImageSchema.nullable().default(null),
  /** The file that the level was imported from. The importer checks `options`, the choices made then. */
  source: record({ path, options: z.record(z.string(), z.unknown()) })
    .nullable()
    .default(null),
  properties,
})
export type Settings = z.infer<typeof settingsSchema>
