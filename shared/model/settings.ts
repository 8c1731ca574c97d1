import { z } from 'zod'
import * as field from './fields/declare'
import { schemaOf } from './fields/schema'
import { LIMITS } from './limits'
import { objectiveList } from './objectives'
import { id, properties, real, record, storedCell } from './schema/parts'

/** Relative to the level's folder on disk, and absolute while the level is open. */
const path = z.string().max(4096)
const coordinate = real(-1e9, 1e9)
const percent = { min: 0, max: 100, whole: true, unit: 'unit.percent' } as const
const offset = { min: -4096, max: 4096, default: 0, unit: 'unit.cells' } as const
const speed = { min: 0.1, max: 20, unit: 'unit.cellsPerSecond' } as const
const interval = { min: 0.05, max: 60, unit: 'unit.seconds' } as const

export const REFERENCE_IMAGE_FIELDS = {
  path: field.custom('section.reference', path),
  opacityPercent: field.number('field.opacityPercent', { ...percent, default: 60, hasSlider: true }),
  pixelsPerCell: field.number('field.pixelsPerCell', { min: 0.01, max: 4096, default: 16 }),
  /** Where the image's top left corner lies. */
  x: field.number('field.x', offset),
  y: field.number('field.y', offset),
}
export const referenceImageSchema = schemaOf(REFERENCE_IMAGE_FIELDS)
export type ReferenceImage = z.infer<typeof referenceImageSchema>

/** The settings that a game needs in order to play the level. Every export has them. */
export const PLAY_SETTING_FIELDS = {
  /** What the eraser paints, and what a destroyed wall becomes. */
  floorTerrainId: { ...field.reference('field.floorTerrainId', 'terrains'), schema: id.default('stone') },
  /** The share of the sight range that is left at light 0. */
  darkSightPercent: field.number('field.darkSightPercent', { ...percent, default: 50 }),
  catchDistance: field.number('field.catchDistance', { unit: 'unit.cells', min: 0, max: 16, default: 0.8 }),
  replanSeconds: field.number('field.replanSeconds', { ...interval, default: 1 }),
  lookAheadCells: field.number('field.lookAheadCells', {
    unit: 'unit.cells',
    min: 1,
    max: 64,
    whole: true,
    default: 5,
  }),
  chaseReplanSeconds: field.number('field.chaseReplanSeconds', { ...interval, default: 0.3 }),
  playerWalkSpeed: field.number('field.playerWalkSpeed', { ...speed, default: 2.5 }),
  playerRunSpeed: field.number('field.playerRunSpeed', { ...speed, default: 5 }),
  playerCrouchSpeed: field.number('field.playerCrouchSpeed', { ...speed, default: 1.25 }),
  runLoudness: field.number('field.runLoudness', { min: 0, max: 200, default: 8, unit: 'unit.cells' }),
  hazardsHurtPlayer: field.added(field.flag('field.hazardsHurtPlayer', false)),
  throwRange: field.number('field.throwRange', { min: 1, max: 64, default: 8, unit: 'unit.cells' }),
  throwLoudness: field.number('field.throwLoudness', { min: 0, max: 200, default: 7, unit: 'unit.cells' }),
  lightLayerId: field.optionalReference('field.lightLayerId', 'layers', 'common.none'),
}

export const SETTING_FIELDS = {
  name: field.text('field.name'),
  cellSize: field.number('field.cellSize', { min: 0.001, max: 100_000, default: 1, unit: 'unit.world' }),
  /** The world position of the map's bottom left corner. */
  origin: field.custom('field.origin', z.tuple([coordinate, coordinate]).default([0, 0])),
  /** The map's top left cell in the coordinates of its file. Resizing moves it, so that all else stays put there. */
  corner: field.custom('field.origin', storedCell.default([0, 0])),
  defaultProfileId: { ...field.reference('field.defaultProfileId', 'profiles'), schema: id.default('walker') },
  ...PLAY_SETTING_FIELDS,
  sneakMarginSeconds: field.number('sneak.margin', { min: 0, max: LIMITS.margin, default: 0.25, unit: 'unit.seconds' }),
  /** The mission, in order. With none, it is to reach any goal marker. */
  objectives: objectiveList,
  reference: field.custom('section.reference', referenceImageSchema.nullable().default(null)),
  /** The file that the level was imported from. The importer checks `options`, the choices made then. */
  source: field.custom(
    'section.source',
    record({ path, options: z.record(z.string(), z.unknown()) })
      .nullable()
      .default(null),
  ),
  properties: field.custom('properties.title', properties),
}
export const settingsSchema = schemaOf(SETTING_FIELDS)
export type Settings = z.infer<typeof settingsSchema>
