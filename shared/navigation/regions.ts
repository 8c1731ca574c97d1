import { octile, type Cell } from '../grid/cell'
import type { CostGrid } from './cost-grid'

/** The eight cells around one, clockwise from the east. The even ones share a side with it. */
const RING_X = [1, 1, 0, -1, -1, -1, 0, 1]
const RING_Y = [0, 1, 1, 1, 0, -1, -1, -1]

/**
 * Which cells can reach which, known without a search. A diagonal step needs both cells beside it open,
 * so cells joined by sides are the regions for 4 and 8 neighbours alike. Links join regions, one way.
 */
export class Regions {
  /** 0 for a blocked cell. */
  private readonly labels: Int32Array
  private isStale = true
  private readonly reachByLabel = new Map<number, Set<number>>()

  constructor(private readonly grid: CostGrid) {
    this.labels = new Int32Array(grid.costs.length)
  }

  /** Call after a cell has opened or closed. Most such edits neither split nor join a region, and cost nothing. */
  cellToggled(cell: number): void {
    if (this.isStale) return
    const { grid, labels } = this
    const x = cell % grid.width
    const y = (cell - x) / grid.width
    const around = RING_X.map((dx, index) =>
      grid.isOpen(x + dx, y + RING_Y[index]) ? labels[cell + RING_Y[index] * grid.width + dx] : 0,
    )
    const sides = [0, 2, 4, 6].filter((index) => around[index] > 0)
    if (grid.costs[cell] > 0) {
      this.isStale = sides.length === 0 || sides.some((index) => around[index] !== around[sides[0]])
      labels[cell] = this.isStale ? 0 : around[sides[0]]
    } else {
      const joinedToNext = sides.filter((index) => around[index + 1] > 0 && around[(index + 2) % 8] > 0)
      this.isStale = sides.length - joinedToNext.length > 1
      labels[cell] = 0
    }
  }

  jumpsChanged(): void {
    this.reachByLabel.clear()
  }

  canReach(start: number, goal: number): boolean {
    return this.reachOf(start).has(this.labels[goal])
  }

  /** 1 for each cell that can be reached from the start. */
  reachableFrom(start: number): Uint8Array {
    const reach = this.reachOf(start)
    const mask = new Uint8Array(this.labels.length)
    for (let cell = 0; cell < mask.length; cell++) if (reach.has(this.labels[cell])) mask[cell] = 1
    return mask
  }

  /** The reachable cells at the smallest octile distance from the goal, by y and then x. */
  nearestTo(start: number, [goalX, goalY]: Cell): number[] {
    const reach = this.reachOf(start)
    const { width, height } = this.grid
    let nearest: number[] = []
    let smallest = Infinity
    for (let ring = 0; 10 * ring <= smallest && ring < Math.max(width, height); ring++) {
      for (let y = Math.max(0, goalY - ring); y <= Math.min(height - 1, goalY + ring); y++) {
        const stride = Math.abs(y - goalY) === ring ? 1 : 2 * ring
        for (let x = goalX - ring; x <= goalX + ring; x += stride) {
          if (x < 0 || x >= width || !reach.has(this.labels[y * width + x])) continue
          const gap = octile(x - goalX, y - goalY)
          if (gap < smallest) [nearest, smallest] = [[], gap]
          if (gap === smallest) nearest.push(y * width + x)
        }
      }
    }
    return nearest.sort((a, b) => a - b)
  }

  private reachOf(start: number): Set<number> {
    if (this.isStale) this.relabel()
    const { labels, grid } = this
    let reach = this.reachByLabel.get(labels[start])
    if (reach) return reach
    reach = new Set(labels[start] > 0 ? [labels[start]] : [])
    for (let known = 0; known < reach.size;) {
      known = reach.size
      for (const { from, to } of grid.jumps) if (reach.has(labels[from])) reach.add(labels[to])
    }
    this.reachByLabel.set(labels[start], reach)
    return reach
  }

  private relabel(): void {
    const { labels } = this
    const { costs, moves, offsets } = this.grid
    const pending: number[] = []
    labels.fill(0)
    for (let seed = 0, label = 0; seed < labels.length; seed++) {
      if (costs[seed] === 0 || labels[seed] > 0) continue
      labels[seed] = ++label
      for (let cell: number | undefined = seed; cell !== undefined; cell = pending.pop()) {
        for (let step = 0; step < 4; step++) {
          const neighbour: number = cell + offsets[step]
          if ((moves[cell] & (1 << step)) === 0 || labels[neighbour] > 0) continue
          labels[neighbour] = label
          pending.push(neighbour)
        }
      }
    }
    this.reachByLabel.clear()
    this.isStale = false
  }
}
