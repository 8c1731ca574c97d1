import type { Rect } from '../../grid/cell'
import { InputError } from '../../text/input-error'
import type { Message } from '../../text/message'
import { checkByteCount, checkSize } from '../check-limits'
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
import { headingOf } from './heading'
import { linkToProject, noteOverrides, type ProjectFinder } from './inherited'
import { migrate } from './migrations'
import { isRecord, type Json } from './migrations/migration'
import { readPlainGrids, type PlainGrids } from './plain-grids'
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

function itemsIn(file: LevelFile, objects: LevelFile['objects'][string], table: TableName): Item[] {
  if (!isObjectTable(table)) return file[table]
  return objects.filter(({ kind }) => kind === OBJECT_KINDS[table].name).map(({ kind, ...item }) => item as Item)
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

function levelIn(file: LevelFile, project: ProjectLink | null, plain?: PlainGrids): Level {
  const map = { width: file.width, height: file.height, settings: settingsFromFile(file) }
  const objects = Object.values(file.objects).flat()
  const tables = TABLES.map((table) => {
    const items = itemsIn(file, objects, table).map((item) => itemFromFile(map, table, item))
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
  return withGrids(withInheritedTraits(withSomeProfile(withProjectDefinitions(level))), file.grids, plain)
}

function readParsed(text: string, json: unknown, findProject?: ProjectFinder, plain?: PlainGrids): LoadedLevel {
  if (!isRecord(json) || !('formatVersion' in json)) throw new InputError('file.notLevel')
  refuseRepeatedKeys(text, json)
  if (plain) json.grids = Object.fromEntries(plain.ids.map((id) => [id, {}]))
  const warnings = migrate(json)
  const { width, height } = json
  if (typeof width === 'number' && typeof height === 'number') checkSize({ width, height })
  const project = linkToProject(json, findProject)
  noteOverrides(json)
  return { level: levelIn(parseWith(levelFileSchema, json), project, plain), warnings }
}

/** A level of a project can be read only with a way to find it. */
export const readLevel = (text: string, findProject?: ProjectFinder): LoadedLevel =>
  readParsed(text, parseJson(text), findProject)

const extentSchema = levelFileSchema.pick({ corner: true, width: true, height: true })

function extentIn({ formatVersion, corner, width, height }: Json): Rect | undefined {
  // In version 1 a `corner` is the user's own.
  const size = extentSchema.safeParse({ corner: formatVersion === 1 ? undefined : corner, width, height }).data
  return size && { x: size.corner[0], y: size.corner[1], width: size.width, height: size.height }
}

/** What `readLevel` makes of these bytes, but quickly. Undefined unless their grids stand as Picket writes them. */
export function readPlainLevel(
  bytes: Uint8Array,
  findProject?: ProjectFinder,
  progress?: (share: number) => void,
): LoadedLevel | undefined {
  checkByteCount(bytes.length)
  const heading = headingOf(bytes)
  const extent = heading && extentIn(heading.json)
  const plain = extent && readPlainGrids(bytes, heading.end, extent, progress)
  return plain && readParsed(heading.text, heading.json, findProject, plain)
}
