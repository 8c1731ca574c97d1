import { cellAt, cellIndex, type Cell } from '../grid/cell'
import type { CostGrid } from './cost-grid'
import { Heap } from './heap'
import { DIAGONAL, STRAIGHT } from './route'

/** The cheapest way to a cell. Its length is in tenths of a cell, and `from` is the cell before, or -1. */
export interface Reached {
  cost: number
  length: number
  from: number
}

/** Every cell that a walk of so many cells gets to, by its index, the cheapest first. It visits no others. */
export function spreadFrom(grid: CostGrid, start: Cell, cells: number): Map<number, Reached> {
  const [settled, found, heap] = [new Map<number, Reached>(), new Map<number, Reached>(), new Heap()]
  const reach = (cell: number, cost: number, length: number, from: number): void => {
    if (length > STRAIGHT * cells || cost >= (found.get(cell)?.cost ?? Infinity)) return
    found.set(cell, { cost, length, from })
    // Of two that cost the same, the one with the smaller index comes first.
    heap.push(cell, cost * grid.costs.length + cell)
  }
  if (grid.isOpen(...start)) reach(cellIndex(grid, start), 0, 0, -1)
  for (let cell = heap.pop(); cell >= 0; cell = heap.pop()) {
    const way = found.get(cell)
    if (!way || settled.has(cell)) continue
    settled.set(cell, way)
    for (let step = 0; step < 8; step++) {
      const [next, length] = [cell + grid.offsets[step], step < 4 ? STRAIGHT : DIAGONAL]
      if (grid.moves[cell] & (1 << step)) reach(next, way.cost + length * grid.costs[next], way.length + length, cell)
    }
    for (const { to, cost } of grid.jumpsFrom.get(cell) ?? []) reach(to, way.cost + cost, way.length + STRAIGHT, cell)
  }
  return settled
}

/** From the start to the cell. */
export function wayTo(grid: CostGrid, spread: ReadonlyMap<number, Reached>, end: number): Cell[] {
  const cells: Cell[] = []
  for (let cell = end; cell >= 0; cell = spread.get(cell)?.from ?? -1) cells.push(cellAt(grid, cell))
  return cells.reverse()
}
