import { z } from 'zod'
import { InputError } from '../../text/input-error'
import { checkTreeDepth } from '../check-limits'
import { byId, forTables, itemSchemaOf, SHARED_TABLES, type Item, type Project, type SharedTable } from '../level'
import { projectSettingsSchema } from '../project/settings'
import { record } from '../schema/parts'
import { isRecord } from './migrations/migration'
import { refuseRepeatedKeys } from './repeated-keys'
import { bracketed, foldedText, itemsText, pairsOf, readTable } from './table-text'
import { parseJson, parseWith } from './text'

const PROJECT_VERSION = 1

export const projectFileSchema = record({
  projectVersion: z.literal(PROJECT_VERSION),
  settings: projectSettingsSchema.prefault({}),
  ...forTables(SHARED_TABLES, (table) => z.array(itemSchemaOf(table)).default([])),
})

export function readProject(text: string): Project {
  const json = parseJson(text)
  if (!isRecord(json) || !('projectVersion' in json)) throw new InputError('project.notProject')
  const version = json.projectVersion
  if (typeof version === 'number' && version > PROJECT_VERSION) {
    throw new InputError('project.newer', { version, known: PROJECT_VERSION })
  }
  refuseRepeatedKeys(text, json)
  const file = parseWith(projectFileSchema, json)
  const tables = forTables(SHARED_TABLES, (table) => readTable(table, file[table])) as Pick<Project, SharedTable>
  const unknownKeys = Object.entries(file).filter(([key]) => !Object.hasOwn(projectFileSchema.shape, key))
  checkTreeDepth(tables)
  return { ...tables, settings: file.settings, unknownKeys: Object.fromEntries(unknownKeys) }
}

/** Laid out as a level's definitions are, so that it merges as they do. */
export function writeProject(project: Project): string {
  const { settings, unknownKeys } = project
  const folded = (value: unknown): string => foldedText(value, '    ')
  const tables = SHARED_TABLES.map((table) => {
    const items = byId<Item>(project[table]).map((item) => ({ table, item }))
    return `"${table}": ${itemsText(items, '  ')}`
  })
  const lines = [
    `"projectVersion": ${PROJECT_VERSION}`,
    `"settings": ${bracketed('{}', pairsOf(settings, folded), '  ')}`,
    ...pairsOf(unknownKeys, (value) => foldedText(value, '  ')),
    ...tables,
  ]
  return `${bracketed('{}', lines, '')}\n`
}
