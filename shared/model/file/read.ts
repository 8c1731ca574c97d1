import { isOnMap, type Cell } from '../../grid/cell'
import { InputError } from '../../text/input-error'
import { message, type Message } from '../../text/message'
import { checkLimits, checkSize } from '../check-limits'
import { DEFINITION_TABLES, OBJECT_TABLES, type Item, type Level, type TableName, type Tables } from '../level'
import { allObjects, cellsOf, relocateScenario } from '../placement'
import { FORMAT_VERSION, levelFileSchema, type LevelFile } from './file-schema'
import { OBJECT_KINDS } from '../objects'
import { badValue, readGrids } from './read-grids'
import { parseJson, parseWith } from './text'

export interface LoadedLevel {
  level: Level
  /** What was repaired on the way in. */
  warnings: Message[]
}

export const isLevelJson = (json: unknown): json is Record<string, unknown> =>
  typeof json === 'object' && json !== null && 'formatVersion' in json

function validate(json: unknown): LevelFile {
  if (!isLevelJson(json)) throw new InputError('file.notLevel')
  const { formatVersion: version, width, height } = json
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new InputError('file.newer', { version, known: FORMAT_VERSION })
  }
  if (typeof width === 'number' && typeof height === 'number') checkSize({ width, height })
  return parseWith(levelFileSchema, json)
}

/** A merge in which two people moved one object can leave it twice. Both are kept. */
function tabulate(items: Item[], warnings: Message[]): Map<string, Item> {
  const table = new Map<string, Item>()
  for (const item of items) {
    let { id } = item
    for (let copy = table.size; table.has(id); copy++) id = `${item.id.slice(0, 50)}-${copy}`
    if (id !== item.id) warnings.push(message('file.repairedId', { id: item.id, name: item.name }))
    table.set(id, { ...item, id })
  }
  return table
}

function itemsByTable(file: LevelFile): [TableName, Item[]][] {
  const objects = Object.values(file.objects).flat()
  return [
    ...DEFINITION_TABLES.map((table): [TableName, Item[]] => [table, file[table]]),
    ...OBJECT_TABLES.map((table): [TableName, Item[]] => [
      table,
      objects.filter(({ kind }) => kind === OBJECT_KINDS[table].name).map(({ kind, ...item }) => item),
    ]),
  ]
}

function checkCells(level: Level): void {
  const check = (place: string, cell: Cell): Cell => {
    if (isOnMap(level, cell)) return cell
    throw badValue(place, 'file.offMap', { x: cell[0], y: cell[1], width: level.width, height: level.height })
  }
  for (const placed of allObjects(level)) for (const cell of cellsOf(placed)) check(`objects: ${placed.item.id}`, cell)
  for (const scenario of level.scenarios.values())
    relocateScenario(scenario, (cell) => check(`scenarios: ${scenario.id}`, cell))
}

export function levelFromJson(json: unknown): LoadedLevel {
  const file = validate(json)
  const warnings: Message[] = []
  const tables = Object.fromEntries(itemsByTable(file).map(([table, items]) => [table, tabulate(items, warnings)]))
  const unknownKeys = Object.fromEntries(
    Object.entries(file).filter(([key]) => !Object.hasOwn(levelFileSchema.shape, key)),
  )
  const { width, height, settings } = file
  const level: Level = { ...(tables as unknown as Tables), width, height, settings, unknownKeys, grids: new Map() }
  // Before the grids, so that a file past the limits is refused without their memory being taken.
  checkLimits(level)
  checkCells(level)
  return { level: { ...level, grids: readGrids(file) }, warnings }
}

export const readLevel = (text: string): LoadedLevel => levelFromJson(parseJson(text))
