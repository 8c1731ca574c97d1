import { octileBetween, cellAt, type Cell } from '../grid/cell'
import type { CostGrid } from './cost-grid'
import type { Path, Route } from './route'

/** Counted in cells of route, which bounds the memory whatever their lengths. */
const CAPACITY = 400_000
/** Past this many pairs of a route and a changed cell, searching afresh is quicker than checking. */
const MOST_CHECKS = 4_000_000
/** A cell that opens also frees the diagonal past its corner, which is this much shorter than going through it. */
const CORNER_SAVING = 6

export interface CellChange {
  cell: number
  before: number
  after: number
}

export const isCheaper = ({ before, after }: CellChange): boolean => after > 0 && (before === 0 || after < before)

export interface CachedRoute {
  route: Route
  /** Made on first use. */
  path?: Path
}

interface Entry extends CachedRoute {
  bounds: [left: number, top: number, right: number, bottom: number]
}

function boundsOf(cells: Cell[]): Entry['bounds'] {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1]
  for (const [x, y] of cells) {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = Math.max(bottom, y)
  }
  return [left, top, right, bottom]
}

/** Whether the route enters one of the cells, or steps diagonally past one. */
function touches({ cells }: Route, changed: Set<number>, width: number): boolean {
  return cells.some(([x, y], step) => {
    const [lastX, lastY] = cells[Math.max(0, step - 1)]
    return changed.has(y * width + x) || changed.has(lastY * width + x) || changed.has(y * width + lastX)
  })
}

/** Routes by their ends. An edit drops only those that it can have changed. */
export class RouteCache {
  private readonly entries = new Map<number, Entry>()
  private weight = 0

  constructor(private readonly grid: CostGrid) {}

  get(key: number): CachedRoute | undefined {
    return this.entries.get(key)
  }

  add(key: number, route: Route): CachedRoute {
    if (this.weight > CAPACITY) {
      for (const oldest of this.entries.keys()) {
        this.drop(oldest)
        if (this.weight <= CAPACITY / 2) break
      }
    }
    const entry = { route, bounds: boundsOf(route.cells) }
    this.entries.set(key, entry)
    this.weight += route.cells.length + 8
    return entry
  }

  clear(): void {
    this.entries.clear()
    this.weight = 0
  }

  /**
   * A dearer cell spoils only the routes through it. A cheaper one spoils any that could gain by going there.
   * An edited cell whose cost is the same may still need another ability, which bears on smoothing.
   */
  invalidate(edited: readonly number[], changes: readonly CellChange[]): void {
    if (edited.length * this.entries.size > MOST_CHECKS) return this.clear()
    const { grid } = this
    const editedCells = edited.map((cell) => cellAt(grid, cell))
    const changed = new Set(changes.map(({ cell }) => cell))
    const cheaper = changes.filter(isCheaper).map(({ cell }) => this.withLinkGaps(cellAt(grid, cell)))
    const reachMayDiffer = cheaper.length > 0 || changes.some(({ after }) => after === 0)
    for (const [key, entry] of this.entries) {
      const [left, top, right, bottom] = entry.bounds
      const isNear = editedCells.some(([x, y]) => x >= left && x <= right && y >= top && y <= bottom)
      // A smoothed line stays within the route's bounds, but leaves its cells.
      if (isNear) entry.path = undefined
      const mayImprove = entry.route.status === 'complete' ? this.mayGain(entry.route, cheaper) : reachMayDiffer
      if (mayImprove || (isNear && touches(entry.route, changed, grid.width))) this.drop(key)
    }
  }

  /** The least that it can cost to get from the cell through some link, and from some link's far end to the cell. */
  private withLinkGaps(cell: Cell): { cell: Cell; intoLink: number; fromLink: number } {
    let [intoLink, fromLink] = [Infinity, Infinity]
    for (const { from, to, cost } of this.grid.jumps) {
      intoLink = Math.min(intoLink, octileBetween(cell, cellAt(this.grid, from)) + cost)
      fromLink = Math.min(fromLink, octileBetween(cell, cellAt(this.grid, to)))
    }
    return { cell, intoLink, fromLink }
  }

  private mayGain({ cells, cost }: Route, cheaper: ReturnType<RouteCache['withLinkGaps']>[]): boolean {
    if (cheaper.length === 0) return false
    const [start, goal] = [this.withLinkGaps(cells[0]), this.withLinkGaps(cells[cells.length - 1])]
    return cheaper.some((via) => {
      const there = Math.min(octileBetween(start.cell, via.cell), start.intoLink + via.fromLink)
      const onward = Math.min(octileBetween(via.cell, goal.cell), via.intoLink + goal.fromLink)
      return there + onward - CORNER_SAVING <= cost
    })
  }

  private drop(key: number): void {
    this.weight -= (this.entries.get(key)?.route.cells.length ?? 0) + 8
    this.entries.delete(key)
  }
}
