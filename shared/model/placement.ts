import { rectBetween, type Cell, type Rect } from '../grid/cell'
import { cellsIn, rewrite } from './fields/rewrite'
import { byId, fieldsOf, OBJECT_TABLES, tableOf, type Item, type ObjectTable, type Tables } from './level'
import { OBJECT_KINDS } from './objects'
import type { ObjectRules } from './objects/kind'
import type { Scenario } from './schema'

/** An object with its table, which tells the kinds apart. Their keys cannot: a file may add its own to any of them. */
export type Placed<Table extends ObjectTable = ObjectTable> = {
  [Each in Table]: { table: Each; item: Item<Each> }
}[Table]

const RULES: { [Table in ObjectTable]: ObjectRules<Item<Table>> } = OBJECT_KINDS

/** In no stated order, which saves sorting them. */
export const eachObjectIn = <Table extends ObjectTable>(level: Tables, table: Table): Placed<Table>[] =>
  Array.from(tableOf(level, table).values(), (item) => ({ table, item }))

/** By id. */
export const objectsIn = <Table extends ObjectTable>(level: Tables, table: Table): Placed<Table>[] =>
  byId(tableOf(level, table)).map((item) => ({ table, item }))

export const allObjects = (level: Tables): Placed[] => OBJECT_TABLES.flatMap((table) => objectsIn(level, table))

export function objectAt<Table extends ObjectTable>(
  level: Tables,
  table: Table,
  id: string,
): Placed<Table> | undefined {
  const item = tableOf(level, table).get(id)
  return item && { table, item }
}

/** The rectangle that an object covers, if it is of a kind that does. */
export function areaOf<Table extends ObjectTable>({ table, item }: Placed<Table>): Rect | undefined {
  const { area } = RULES[table]
  const rect = area?.of(item)
  return area?.isPointAtFirst && rect?.width === 1 && rect.height === 1 ? undefined : rect
}

/** The same for objects of which a level has only one, and undefined for the rest. */
export function uniqueKeyOf<Table extends ObjectTable>({ table, item }: Placed<Table>): string | undefined {
  const key = RULES[table].uniqueBy?.(item)
  return key && `${table} ${key}`
}

/** The cells that pin an object down: a route's waypoints, a link's ends, a zone's corners, or its one cell. */
export function cellsOf<Table extends ObjectTable>(placed: Placed<Table>): Cell[] {
  const area = areaOf(placed)
  if (!area) return cellsIn(fieldsOf(placed.table), placed.item)
  return [
    [area.x, area.y],
    [area.x + area.width - 1, area.y + area.height - 1],
  ]
}

/** The object with each of its `cellsOf` moved, and each of its facings turned. */
export function relocate<Table extends ObjectTable>(
  placed: Placed<Table>,
  move: (cell: Cell, index: number) => Cell,
  facing?: (degrees: number) => number,
): Placed<Table> {
  const { table, item } = placed
  const { area } = RULES[table]
  let index = 0
  if (!area || !areaOf(placed))
    return { table, item: rewrite(fieldsOf(table), item, { cell: (cell) => move(cell, index++), facing }) }
  const [corner, opposite] = cellsOf(placed).map(move)
  return { table, item: { ...rewrite(fieldsOf(table), item, { facing }), ...area.from(rectBetween(corner, opposite)) } }
}

export const relocateScenario = (scenario: Scenario, cell: (cell: Cell) => Cell): Scenario =>
  rewrite(fieldsOf('scenarios'), scenario, { cell })
