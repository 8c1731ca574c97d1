import type { CostGrid } from '../../navigation/cost-grid'
import type { Path } from '../../navigation/route'
import { gatesOn } from './gates'
import type { Trip } from './state'

/** What each tick asks about the way to a trip's next point. A crowd's paths do not fit in the processor's cache. */
export class Leg {
  /** False where the trip ends or takes a link before it has a point to walk to. */
  isWalked = false
  column = 0
  row = 0
  /** A cell of each gate that can be the next one, which is the same from either side. */
  readonly gateCells = [0, 0, 0]
  gateCount = 0
  private path: Path | null = null
  private next = 0
  private grid: CostGrid | null = null
  private revision = 0

  follow(grid: CostGrid, { path, next }: Trip): void {
    if (path === this.path && next === this.next && grid === this.grid && grid.revision === this.revision) return
    this.path = path
    this.next = next
    this.grid = grid
    this.revision = grid.revision
    this.isWalked = next < path.points.length && !path.arrivesBy[next]
    if (this.isWalked) [this.column, this.row] = path.points[next]
    this.gateCount = 0
    for (const { id, point } of gatesOn(grid, path)) {
      if (point >= next) this.gateCells[this.gateCount++] = (id % grid.costs.length) | 0
      if (point > next) break
    }
  }

  isWalkedAt(next: number): boolean {
    return this.isWalked && next === this.next
  }

  clear(): void {
    this.path = null
    this.isWalked = false
    this.gateCount = 0
  }
}
