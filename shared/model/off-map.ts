import { clampCell, isOnMap, sameCell, type Cell, type Size } from '../grid/cell'
import { cellsIn, rewrite } from './fields/rewrite'
import { fieldsOf, isObjectTable, type Item, type TableName } from './level'
import { areaOf, cellsOf, relocate, type Placed } from './placement'
import { repairOf, withoutRepair, withRepair } from './repairs'

// Every cell that a level names is on its map. What a file has beyond the edge stands at the edge, and remembers its place.

const asObject = (table: TableName, item: Item): Placed | undefined =>
  isObjectTable(table) ? ({ table, item } as Placed) : undefined

export function cellsOfItem(table: TableName, item: Item): Cell[] {
  const placed = asObject(table, item)
  return placed ? cellsOf(placed) : cellsIn(fieldsOf(table), item)
}

/** `relocate` for an item of any table. */
export function moveCells<T extends Item>(table: TableName, item: T, move: (cell: Cell) => Cell): T {
  const placed = asObject(table, item)
  return placed ? (relocate(placed, move).item as T) : rewrite(fieldsOf(table), item, { cell: move })
}

export function broughtOnMap<T extends Item>(size: Size, table: TableName, item: T): T {
  const cells = cellsOfItem(table, item)
  if (cells.every((cell) => isOnMap(size, cell))) return item
  const atEdge = moveCells(table, item, (cell) => clampCell(size, cell))
  return withRepair(atEdge, { type: 'offMap', cells })
}

/** Undoes `broughtOnMap`, but for the cells that the designer has moved since. */
export function atOwnPlace<T extends Item>(size: Size, table: TableName, item: T): T {
  const waiting = repairOf(item, 'offMap')?.cells
  if (!waiting) return item
  const unmarked = withoutRepair(item, 'offMap')
  const restored = moveCells(table, unmarked, (cell) => {
    const index = waiting.findIndex((own) => sameCell(clampCell(size, own), cell))
    return index < 0 ? cell : waiting.splice(index, 1)[0]
  })
  // An area whose one corner has moved is no longer the area that the file had.
  const placed = asObject(table, item)
  return placed && areaOf(placed) && waiting.length > 0 ? unmarked : restored
}

export const cellsOffMap = (size: Size, table: TableName, item: Item): Cell[] =>
  repairOf(item, 'offMap')
    ? cellsOfItem(table, atOwnPlace(size, table, item)).filter((cell) => !isOnMap(size, cell))
    : []
