import type { SearchObserver } from '../search'
import { Heap } from '../heap'

/** A graph over cell indices, as a search from the goal meets it. */
export interface SearchSpace {
  /** Visits each cell from which one move leads to this one. `jump` indexes the grid's jumps, or is -1 for a step. */
  forEachWayInto(cell: number, visit: (from: number, cost: number, jump: number) => void): void
  estimate(cell: number): number
}

/** Cells from start to goal, and for each but the last the jump that leaves it, or -1. */
export interface Chain {
  cells: number[]
  jumps: number[]
}

/** The textbook search that engines use: it stops on reaching the start, and follows parents whatever the ties. */
export class BestFirst {
  expanded = 0
  private readonly remaining: Float64Array
  private readonly next: Int32Array
  private readonly jumpOut: Int32Array
  /** `generation` for an open cell, and one more for a closed one. */
  private readonly stamps: Uint32Array
  private generation = 0
  private readonly heap = new Heap()

  constructor(cellCount: number) {
    this.remaining = new Float64Array(cellCount)
    this.next = new Int32Array(cellCount)
    this.jumpOut = new Int32Array(cellCount)
    this.stamps = new Uint32Array(cellCount)
  }

  run(space: SearchSpace, start: number, goal: number, observer?: SearchObserver): Chain | undefined {
    const { remaining, next, jumpOut, stamps, heap } = this
    const open = (this.generation += 2)
    let cell = goal
    const relax = (from: number, cost: number, jump: number): void => {
      const through = remaining[cell] + cost
      if (stamps[from] > open || (stamps[from] === open && through >= remaining[from])) return
      const estimate = space.estimate(from)
      stamps[from] = open
      remaining[from] = through
      next[from] = cell
      jumpOut[from] = jump
      heap.push(from, through + estimate)
      observer?.(from, through, estimate, false)
    }
    heap.clear()
    this.expanded = remaining[goal] = 0
    relax(goal, 0, -1)
    while ((cell = heap.pop()) >= 0) {
      if (stamps[cell] > open) continue
      stamps[cell] = open + 1
      this.expanded++
      observer?.(cell, remaining[cell], space.estimate(cell), true)
      if (cell === start) return this.chain(start, goal)
      space.forEachWayInto(cell, relax)
    }
    return undefined
  }

  private chain(start: number, goal: number): Chain {
    const chain: Chain = { cells: [start], jumps: [] }
    for (let cell = start; cell !== goal; cell = this.next[cell]) {
      chain.cells.push(this.next[cell])
      chain.jumps.push(this.jumpOut[cell])
    }
    return chain
  }
}
