import type { Rect, Size } from '../../grid/cell'

/** The squares of `side` cells that cover the map, in reading order, cut short at its edges. */
export function* squaresOf({ width, height }: Size, side: number): Generator<Rect> {
  for (let y = 0; y < height; y += side) {
    for (let x = 0; x < width; x += side) {
      yield { x, y, width: Math.min(side, width - x), height: Math.min(side, height - y) }
    }
  }
}

const HEX = Array.from({ length: 256 }, (_, value) => value.toString(16).padStart(2, '0'))

export const encodeTerrainRow = (cells: Uint8Array): string => Reflect.apply(String.fromCharCode, null, cells)

/** Two hexadecimal digits a cell, without the zeros at the end. */
export function encodeCostRow(cells: Uint8Array): string {
  let end = cells.length
  while (end > 0 && cells[end - 1] === 0) end--
  let row = ''
  for (let index = 0; index < end; index++) row += HEX[cells[index]]
  return row
}
