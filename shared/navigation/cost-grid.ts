import type { Size } from '../grid/cell'
import type { Jump } from './cell-cost'
import { STEP_X, STEP_Y } from './route'

function groupBy(jumps: readonly Jump[], end: 'from' | 'to'): Map<number, Jump[]> {
  const groups = new Map<number, Jump[]>()
  for (const jump of jumps) groups.set(jump[end], [...(groups.get(jump[end]) ?? []), jump])
  return groups
}

/** The map as one profile meets it, in the form that a search reads. */
export class CostGrid implements Size {
  readonly width: number
  readonly height: number
  /** For each cell, a bit for each step that may be taken from it. A step is as legal one way as the other. */
  readonly moves: Uint8Array
  /** 1 for each cell whose eight neighbours can all be stepped to, and cost the same as it does. */
  readonly isUniform: Uint8Array
  /** What each step adds to a cell index. */
  readonly offsets: Int32Array
  /** Grows with every change of a cost. */
  revision = 0
  jumps: readonly Jump[] = []
  jumpsFrom: ReadonlyMap<number, Jump[]> = new Map()
  jumpsInto: ReadonlyMap<number, Jump[]> = new Map()
  private readonly cellsAtCost = new Int32Array(256)

  /** `costs` is row by row, with 0 for blocked. The grid takes it over. */
  constructor(
    size: Size,
    readonly costs: Uint8Array,
    readonly neighbours: 4 | 8 = 8,
  ) {
    this.width = size.width
    this.height = size.height
    this.offsets = Int32Array.from(STEP_X, (dx, step) => STEP_Y[step] * size.width + dx)
    this.moves = new Uint8Array(costs.length)
    this.isUniform = new Uint8Array(costs.length)
    for (let cell = 0; cell < costs.length; cell++) this.cellsAtCost[costs[cell]]++
    this.refreshMoves(0, 0, size.width - 1, size.height - 1)
  }

  /** The cost of the cheapest open cell, which scales the estimate. */
  get lowestCost(): number {
    for (let cost = 1; cost < 256; cost++) if (this.cellsAtCost[cost] > 0) return cost
    return 1
  }

  isOpen(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height && this.costs[y * this.width + x] > 0
  }

  setCost(cell: number, cost: number): void {
    const previous = this.costs[cell]
    this.revision++
    this.cellsAtCost[previous]--
    this.cellsAtCost[cost]++
    this.costs[cell] = cost
    const x = cell % this.width
    const y = (cell - x) / this.width
    this.refreshMoves(
      Math.max(0, x - 1),
      Math.max(0, y - 1),
      Math.min(this.width - 1, x + 1),
      Math.min(this.height - 1, y + 1),
    )
  }

  setJumps(jumps: readonly Jump[]): void {
    this.jumps = jumps
    this.jumpsFrom = groupBy(jumps, 'from')
    this.jumpsInto = groupBy(jumps, 'to')
  }

  private refreshMoves(left: number, top: number, right: number, bottom: number): void {
    const { costs, moves, isUniform, offsets, width, height } = this
    for (let y = top; y <= bottom; y++) {
      for (let x = left, cell = y * width + left; x <= right; x++, cell++) {
        if (costs[cell] === 0) {
          moves[cell] = isUniform[cell] = 0
          continue
        }
        const east = x + 1 < width && costs[cell + 1] > 0
        const south = y + 1 < height && costs[cell + width] > 0
        const west = x > 0 && costs[cell - 1] > 0
        const north = y > 0 && costs[cell - width] > 0
        let mask = (east ? 1 : 0) | (south ? 2 : 0) | (west ? 4 : 0) | (north ? 8 : 0)
        if (this.neighbours === 8) {
          if (south && east && costs[cell + width + 1] > 0) mask |= 16
          if (south && west && costs[cell + width - 1] > 0) mask |= 32
          if (north && west && costs[cell - width - 1] > 0) mask |= 64
          if (north && east && costs[cell - width + 1] > 0) mask |= 128
        }
        moves[cell] = mask
        let alike = 0
        while (mask === 255 && alike < 8 && costs[cell + offsets[alike]] === costs[cell]) alike++
        isUniform[cell] = alike === 8 ? 1 : 0
      }
    }
  }
}
