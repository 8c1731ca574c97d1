import type { Rect, Size } from '../grid/cell'

/** Cells of one grid. `runs` holds pairs of a first index and a length; `values` has one entry for each cell. */
export interface CellsChange {
  type: 'cells'
  grid: string
  runs: Uint32Array
  values: Uint8Array
}

export function forEachChangedCell({ runs }: CellsChange, visit: (index: number) => void): void {
  for (let run = 0; run < runs.length; run += 2) {
    for (let index = runs[run], end = index + runs[run + 1]; index < end; index++) visit(index)
  }
}

export function boundsOfChanges({ width }: Size, changes: readonly CellsChange[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0]
  for (const { runs } of changes) {
    for (let run = 0; run < runs.length; run += 2) {
      const x = runs[run] % width
      const wraps = x + runs[run + 1] > width
      left = Math.min(left, wraps ? 0 : x)
      right = Math.max(right, wraps ? width : x + runs[run + 1])
      top = Math.min(top, Math.floor(runs[run] / width))
      bottom = Math.max(bottom, Math.ceil((runs[run] + runs[run + 1]) / width))
    }
  }
  return right > 0
    ? { x: left, y: top, width: right - left, height: bottom - top }
    : { x: 0, y: 0, width: 0, height: 0 }
}
