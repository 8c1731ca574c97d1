import { z } from 'zod'
import * as field from '../fields/declare'
import type { ValuesOf } from '../fields/field'
import { schemaOf } from '../fields/schema'
import { record } from '../schema/parts'
import { PLAY_SETTING_FIELDS, SETTING_FIELDS } from '../settings'

const { floorTerrainId: _floor, lightLayerId: _light, ...rules } = PLAY_SETTING_FIELDS

/** The settings that are the same all through a game, which a level can therefore take from its project. */
export const GAME_SETTING_FIELDS = { ...rules, sneakMarginSeconds: SETTING_FIELDS.sneakMarginSeconds }
export type GameSettings = ValuesOf<typeof GAME_SETTING_FIELDS>
export const GAME_SETTING_KEYS = Object.keys(GAME_SETTING_FIELDS) as (keyof GameSettings)[]

export const gameSettingsOf = (settings: GameSettings): GameSettings =>
  Object.fromEntries(GAME_SETTING_KEYS.map((key) => [key, settings[key]])) as GameSettings

/** `folder` is relative to the project's own. Nothing is written there until the user has agreed to it. */
const exportTargetSchema = record({
  target: z.string().max(64),
  folder: z.string().max(4096),
  without: z.array(z.string().max(64)).max(16).optional(),
})

export const projectSettingsSchema = schemaOf({
  name: field.text('field.name'),
  ...GAME_SETTING_FIELDS,
  exportTargets: field.custom('project.exportTargets', z.array(exportTargetSchema).max(16).default([])),
  /** The importer checks these. */
  importRules: field.custom('project.importRules', z.record(z.string(), z.unknown()).default({})),
})
export type ProjectSettings = z.infer<typeof projectSettingsSchema>
