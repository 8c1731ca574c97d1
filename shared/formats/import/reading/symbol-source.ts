import type { Terrain } from '../../../model/schema'
import type { SourceContents } from '../source'
import { ValueTable, type Reading } from './reading'
import type { SymbolGrid } from './symbol-grid'

/** A grid of one character a cell, as a source with one layer. */
export function symbolSource(
  reading: Reading,
  grid: SymbolGrid,
  terrains: ReadonlyMap<string, Terrain>,
): SourceContents {
  const { width, height } = grid
  const table = new ValueTable((code) => {
    const key = String.fromCharCode(code)
    return { key, name: key, color: terrains.get(key)?.color, suggestion: terrains.get(key)?.id }
  })
  const cells = reading.newCells(grid)
  grid.codes.forEach((code, index) => (cells[index] = table.add(code)))
  const cell = { width: 1, height: 1 }
  reading.addCells({ kind: 'tiles', key: 'map', name: 'map', width, height, cell, cells, suggestion: 'terrain' }, table)
  return reading.finish({ width, height })
}
