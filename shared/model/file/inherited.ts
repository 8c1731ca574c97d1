import { InputError } from '../../text/input-error'
import type { Item, Level, Project, ProjectLink, TableName } from '../level'
import { isTypedTable, overridesOf, traitKeysOf, TYPED_TABLES, type TypedTable } from '../inheritance'
import { OBJECT_KINDS } from '../objects'
import { GAME_SETTINGS, isLinked } from '../project/project'
import { GAME_SETTING_KEYS, gameSettingsOf } from '../project/settings'
import { keyOf } from '../references'
import { projectPathSchema } from './file-schema'
import { isRecord, recordsIn, type Json } from './migrations/migration'
import { without } from './table-text'

// In a file, absent means inherited: an object's traits from its type, and the game's settings from the project.

/** Gives the project at a path, which is relative to the level's folder. */
export type ProjectFinder = (path: string) => Project

/** Before the schema fills in what is absent, notes which traits each object has of its own. */
export function noteOverrides({ objects }: Json): void {
  for (const object of isRecord(objects) ? Object.values(objects).flatMap(recordsIn) : []) {
    const table = TYPED_TABLES.find((each) => OBJECT_KINDS[each].name === object.kind)
    if (table) object.overrides = object.typeId ? traitKeysOf(table).filter((key) => Object.hasOwn(object, key)) : []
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
  if (!isTypedTable(table)) return item
  const typed = item as Item<TypedTable>
  const inherited = typed.typeId === null ? [] : traitKeysOf(table).filter((key) => !overridesOf(typed).includes(key))
  return without(item, ['overrides', ...inherited])
}

export const ownSettings = <T extends object>(level: Level, settings: T): T =>
  isLinked(level, GAME_SETTINGS) ? without(settings, GAME_SETTING_KEYS) : settings
