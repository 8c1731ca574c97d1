import {
  emptyTables,
  SHARED_TABLES,
  type Item,
  type Level,
  type Project,
  type SharedTable,
  type TableName,
} from '../level'
import { newLevel } from '../new-level'
import { keyOf } from '../references'
import { projectSettingsSchema, type ProjectSettings } from './settings'

export const PROJECT_EXTENSION = '.picket-project.json'

/** One of the things that a project holds: a definition, or its settings. */
export type Part = { table: SharedTable; id: string } | { table: 'settings'; id: '' }
export type PartValue = Item<SharedTable> | ProjectSettings
export const GAME_SETTINGS = { table: 'settings', id: '' } as const

export const isSharedTable = (table: TableName | 'settings'): table is SharedTable =>
  SHARED_TABLES.some((shared) => shared === table)

export const partsOf = (tables: Pick<Project, SharedTable>): Part[] => [
  ...SHARED_TABLES.flatMap((table) => Array.from(tables[table].keys(), (id) => ({ table, id }))),
  GAME_SETTINGS,
]

export const partIn = (project: Project, { table, id }: Part): PartValue | null =>
  table === 'settings' ? project.settings : (project[table].get(id) ?? null)

/** What a level has for a part, be it its own or its project's. */
export const valueIn = (level: Level, { table, id }: Part): Item<SharedTable> | Level['settings'] | undefined =>
  table === 'settings' ? level.settings : level[table].get(id)

/** Whether the level takes this from its project, and has none of its own. */
export const isLinked = ({ project }: Level, part: { table: TableName | 'settings'; id: string }): boolean =>
  project?.linked.has(keyOf(part)) ?? false

export const emptyProject = (name: string): Project => ({
  ...emptyTables(SHARED_TABLES),
  settings: projectSettingsSchema.parse({ name }),
  unknownKeys: {},
})

/** A project with what a new level starts with. */
export function newProject(name: string, starter = newLevel({ width: 1, height: 1 })): Project {
  return { ...emptyProject(name), ...Object.fromEntries(SHARED_TABLES.map((table) => [table, starter[table]])) }
}
