import type { Size } from '../../../grid/cell'
import type { CellLayer, CellSize } from '../source'

export type Grid = Pick<CellLayer, 'width' | 'height' | 'cell' | 'cells' | 'offset'>

/** The column or row under a pixel, or -1. The level may end part of a cell beyond a layer that is not moved. */
function lineUnder(grid: Grid, side: keyof Size, pixel: number): number {
  const shift = grid.offset?.[side === 'width' ? 'x' : 'y'] ?? 0
  const line = Math.floor((pixel - shift) / grid.cell[side])
  return line < 0 ? -1 : line < grid[side] ? line : shift === 0 ? grid[side] - 1 : -1
}

/** The entry of `cells` at a pixel of the source. Beyond the layer it is empty. */
export function valueAt(grid: Grid, x: number, y: number): number {
  const [column, row] = [lineUnder(grid, 'width', x), lineUnder(grid, 'height', y)]
  return column < 0 || row < 0 ? 0 : grid.cells[row * grid.width + column]
}

/** Gives each cell of the level, by its index, the layer's entry under its centre. */
export function sampleLayer(
  grid: Grid,
  size: Size,
  cell: CellSize,
  visit: (index: number, entry: number) => void,
): void {
  const columns = Int32Array.from({ length: size.width }, (_, x) => lineUnder(grid, 'width', (x + 0.5) * cell.width))
  for (let y = 0, index = 0; y < size.height; y++) {
    const row = lineUnder(grid, 'height', (y + 0.5) * cell.height)
    for (let x = 0; x < size.width; x++, index++)
      visit(index, row < 0 || columns[x] < 0 ? 0 : grid.cells[row * grid.width + columns[x]])
  }
}

/** For each entry of `cells`, the share of the layer's rim that has it. */
export function rimShares({ width, height, cells, values }: CellLayer): number[] {
  const counts = new Array<number>(values.length + 1).fill(0)
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x += y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1))
      counts[cells[y * width + x]]++
  const total = counts.reduce((sum, count) => sum + count)
  return counts.map((count) => count / total)
}
