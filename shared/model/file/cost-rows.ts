import type { Rect } from '../../grid/cell'
import { repairOf, withoutRepair, withRepair } from '../repairs'
import type { CostLayer } from '../schema'
import { cellInKey } from './blocks'

const HEX = Array.from({ length: 256 }, (_, value) => value.toString(16).padStart(2, '0'))

const DIGIT_VALUES = Uint8Array.from({ length: 128 }, (_, code) => parseInt(String.fromCharCode(code), 16))

export const isCostRow = (row: string): boolean => row.length % 2 === 0 && /^[0-9a-f]*$/i.test(row)

/** Two hexadecimal digits a cell, without the zeros at the end. */
export function encodeCostRow(cells: Uint8Array): string {
  let end = cells.length
  while (end > 0 && cells[end - 1] === 0) end--
  let row = ''
  for (let index = 0; index < end; index++) row += HEX[cells[index]]
  return row
}

/**
 * Paints rows, keyed by their first cell, on the cells of a map that lies at `extent`, along with those that the layer
 * had off the map. Gives back the layer with whatever still falls off.
 */
export function layCostRows(
  layer: CostLayer,
  cells: Uint8Array,
  extent: Rect,
  rows: Iterable<[key: string, row: string]> = [],
): CostLayer {
  const offMap: Record<string, string> = {}
  const lay = ([key, row]: [string, string]): void => {
    const start = cellInKey(key)
    if (!start) return
    const [left, y] = start
    const isRowOnMap = y >= extent.y && y < extent.y + extent.height
    let outside: Uint8Array | undefined
    for (let column = 0; column < row.length / 2; column++) {
      const cost = 16 * DIGIT_VALUES[row.charCodeAt(2 * column)] + DIGIT_VALUES[row.charCodeAt(2 * column + 1)]
      if (!cost) continue
      const x = left + column - extent.x
      if (isRowOnMap && x >= 0 && x < extent.width) cells[(y - extent.y) * extent.width + x] = cost
      else (outside ??= new Uint8Array(row.length >> 1))[column] = cost
    }
    if (!outside) return
    const first = outside.findIndex((cost) => cost > 0)
    offMap[`${left + first},${y}`] = encodeCostRow(outside.subarray(first))
  }
  Object.entries(repairOf(layer, 'paintOffMap')?.rows ?? {}).forEach(lay)
  for (const row of rows) lay(row)
  return Object.keys(offMap).length > 0
    ? withRepair(layer, { type: 'paintOffMap', rows: offMap })
    : withoutRepair(layer, 'paintOffMap')
}
