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
