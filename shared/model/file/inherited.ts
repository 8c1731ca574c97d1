import { InputError } from '../../text/input-error'
import type { Item, Level, Project, ProjectLink, TableName } from '../level'
import { npc } from '../objects/npc'
import { TRAIT_KEYS } from '../objects/npc-traits'
import { GAME_SETTINGS, isLinked } from '../project/project'
import { GAME_SETTING_KEYS, gameSettingsOf } from '../project/settings'
import { keyOf } from '../references'
import type { Npc } from '../schema'
import { projectPathSchema } from './file-schema'
import { isRecord, recordsIn, type Json } from './migrations/migration'
import { without } from './table-text'

// In a file, absent means inherited: an NPC's traits from its type, and the game's settings from the project.

/** Gives the project at a path, which is relative to the level's folder. */
export type ProjectFinder = (path: string) => Project

/** Before the schema fills in what is absent, notes which traits each NPC has of its own. */
export function noteOverrides({ objects }: Json): void {
  for (const object of isRecord(objects) ? Object.values(objects).flatMap(recordsIn) : []) {
    if (object.kind !== npc.name) continue
    object.overrides = object.typeId ? TRAIT_KEYS.filter((key) => Object.hasOwn(object, key)) : []
  }
}

/** Finds the level's project, and puts its settings in place of those that are absent. */
export function linkToProject(json: Json, findProject?: ProjectFinder): ProjectLink | null {
  if (json.project === undefined || json.project === null) return null
  const path = projectPathSchema.safeParse(json.project).data
  if (!path) throw new InputError('project.badPath', { path: String(json.project).slice(0, 200) })
  if (!findProject) throw new InputError('project.needed', { path })
  const shared = findProject(path)
  const own = isRecord(json.settings) ? json.settings : {}
  const hasOwnSettings = GAME_SETTING_KEYS.some((key) => Object.hasOwn(own, key))
  json.settings = { ...gameSettingsOf(shared.settings), ...own }
  return { path, shared, linked: new Set(hasOwnSettings ? [] : [keyOf(GAME_SETTINGS)]) }
}

export function withoutInherited<T extends Item>(table: TableName, item: T): T {
  if (table !== 'npcs') return item
  const { typeId, overrides } = item as Npc
  const inherited = typeId === null ? [] : TRAIT_KEYS.filter((key) => !overrides.includes(key))
  return without(item, ['overrides', ...inherited])
}

export const ownSettings = <T extends object>(level: Level, settings: T): T =>
  isLinked(level, GAME_SETTINGS) ? without(settings, GAME_SETTING_KEYS) : settings
