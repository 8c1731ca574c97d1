import { InputError } from '../../text/input-error'
import type { Message } from '../../text/message'
import { checkSize } from '../check-limits'
import { inheriting, TYPED_TABLES, type TypedTable } from '../inheritance'
import {
  isObjectTable,
  makeItem,
  tableOf,
  TABLES,
  type Item,
  type Level,
  type ProjectLink,
  type TableName,
  type Tables,
} from '../level'
import { OBJECT_KINDS } from '../objects'
import { withProjectDefinitions } from '../project/resolve'
import { withRepair } from '../repairs'
import { itemFromFile, settingsFromFile } from './coordinates'
import { levelFileSchema, type LevelFile } from './file-schema'
import { linkToProject, noteOverrides, type ProjectFinder } from './inherited'
import { migrate } from './migrations'
import { isRecord } from './migrations/migration'
import { withGrids } from './read-grids'
import { filingIn } from './regions'
import { refuseRepeatedKeys } from './repeated-keys'
import { readTable } from './table-text'
import { parseJson, parseWith } from './text'

export interface LoadedLevel {
  level: Level
  /** What to tell whoever opens it. Whatever needs their attention is in the level's problems instead. */
  warnings: Message[]
}

function itemsIn(file: LevelFile, table: TableName): Item[] {
  if (isObjectTable(table)) {
    const objects = Object.values(file.objects).flat()
    return objects.filter(({ kind }) => kind === OBJECT_KINDS[table].name).map(({ kind, ...item }) => item as Item)
  }
  return file[table]
}

/** Two people can each delete a different one of the last two. */
function withSomeProfile(level: Level): Level {
  if (level.profiles.size > 0) return level
  const id = level.settings.defaultProfileId
  return { ...level, profiles: new Map([[id, withRepair(makeItem('profiles', { id, name: id }), { type: 'madeUp' })]]) }
}

const withInheritedTraits = (level: Level): Level => ({
  ...level,
  ...Object.fromEntries(
    TYPED_TABLES.map((table) => [
      table,
      new Map(Array.from(tableOf<TypedTable>(level, table), ([id, item]) => [id, inheriting(level, table, item)])),
    ]),
  ),
})

function levelIn(file: LevelFile, project: ProjectLink | null): Level {
  const map = { width: file.width, height: file.height, settings: settingsFromFile(file) }
  const tables = TABLES.map((table) => {
    const items = itemsIn(file, table).map((item) => itemFromFile(map, table, item))
    return [table, readTable(table, items)]
  })
  const unknownKeys = Object.entries(file).filter(([key]) => !Object.hasOwn(levelFileSchema.shape, key))
  const level: Level = {
    ...(Object.fromEntries(tables) as Tables),
    ...map,
    project,
    unknownKeys: Object.fromEntries(unknownKeys),
    filedUnder: filingIn(file),
    grids: new Map(),
  }
  return withGrids(withInheritedTraits(withSomeProfile(withProjectDefinitions(level))), file.grids)
}

/** A level of a project can be read only with a way to find it. */
export function readLevel(text: string, findProject?: ProjectFinder): LoadedLevel {
  const json = parseJson(text)
  if (!isRecord(json) || !('formatVersion' in json)) throw new InputError('file.notLevel')
  refuseRepeatedKeys(text, json)
  const warnings = migrate(json)
  const { width, height } = json
  if (typeof width === 'number' && typeof height === 'number') checkSize({ width, height })
  const project = linkToProject(json, findProject)
  noteOverrides(json)
  return { level: levelIn(parseWith(levelFileSchema, json), project), warnings }
}
