import type { CostGrid } from './cost-grid'
import { DIAGONAL, STRAIGHT } from './route'

/** With more link directions than this, weighing each for every cell costs more than it saves. */
const MOST_JUMPS_WEIGHED = 24

/** A lower bound on the cost from one start to any cell. It allows for links, and never drops by more than a step costs. */
export class Estimate {
  /** The cost of a cell along the longer axis, and what each cell along the shorter axis adds. */
  major = 0
  minor = 0
  startX = 0
  startY = 0
  /** Whether a link can beat the plain estimate anywhere. */
  hasShortcuts = false
  private cap = Infinity
  /** For each link that helps: x and y of its far end, and the least that reaching it through the link can cost. */
  private readonly exits = new Int32Array(3 * MOST_JUMPS_WEIGHED)
  private exitCount = 0
  private readonly bounds = new Float64Array(MOST_JUMPS_WEIGHED)

  /** Estimates 0 everywhere, which turns A* into Dijkstra. */
  clear(): void {
    this.major = this.minor = this.exitCount = 0
    this.hasShortcuts = false
    this.cap = Infinity
  }

  aim(grid: CostGrid, start: number): void {
    this.clear()
    const { lowestCost, jumps, width } = grid
    this.major = STRAIGHT * lowestCost
    this.minor = (grid.neighbours === 8 ? DIAGONAL - STRAIGHT : STRAIGHT) * lowestCost
    this.startX = start % width
    this.startY = (start - this.startX) / width
    if (jumps.length > MOST_JUMPS_WEIGHED) this.capAtNearestJump(grid, start)
    else this.weighJumps(grid, start)
    this.hasShortcuts = this.exitCount > 0 || this.cap < Infinity
  }

  at(x: number, y: number): number {
    let lowest = Math.min(this.cap, this.plain(x - this.startX, y - this.startY))
    for (let exit = 0; exit < 3 * this.exitCount; exit += 3) {
      lowest = Math.min(lowest, this.exits[exit + 2] + this.plain(x - this.exits[exit], y - this.exits[exit + 1]))
    }
    return lowest
  }

  private plain(dx: number, dy: number): number {
    const across = Math.abs(dx)
    const down = Math.abs(dy)
    return across > down ? this.major * across + this.minor * down : this.major * down + this.minor * across
  }

  between(width: number, a: number, b: number): number {
    return this.plain((a % width) - (b % width), Math.floor(a / width) - Math.floor(b / width))
  }

  private capAtNearestJump({ jumps, width }: CostGrid, start: number): void {
    for (const { from, to, cost } of jumps) {
      const bound = this.between(width, start, from) + cost
      if (bound < this.between(width, start, to)) this.cap = Math.min(this.cap, bound)
    }
  }

  /** Dijkstra over the links alone, as if the map between them were bare. */
  private weighJumps({ jumps, width }: CostGrid, start: number): void {
    const { bounds } = this
    for (let index = 0; index < jumps.length; index++) {
      bounds[index] = this.between(width, start, jumps[index].from) + jumps[index].cost
    }
    let settled = 0
    for (let round = 0; round < jumps.length; round++) {
      let next = -1
      for (let index = 0; index < jumps.length; index++) {
        if (!(settled & (1 << index)) && (next < 0 || bounds[index] < bounds[next])) next = index
      }
      settled |= 1 << next
      const { to } = jumps[next]
      const x = to % width
      const y = (to - x) / width
      if (bounds[next] >= this.at(x, y)) continue
      const exit = 3 * this.exitCount++
      this.exits[exit] = x
      this.exits[exit + 1] = y
      this.exits[exit + 2] = bounds[next]
      for (let index = 0; index < jumps.length; index++) {
        bounds[index] = Math.min(
          bounds[index],
          bounds[next] + this.between(width, to, jumps[index].from) + jumps[index].cost,
        )
      }
    }
  }
}
