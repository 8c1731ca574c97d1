import { BucketQueue } from './bucket-queue'
import type { CostGrid } from './cost-grid'
import { DIAGONAL, STRAIGHT } from './route'

/** Costs are capped here, which keeps them small integers and is still a lower bound. */
const FAR = 2 ** 28
const MOST_TABLES = 32
const MOST_BYTES = 32 * 2 ** 20
/** A burst of routes after an edit never waits for tables: it takes this many searches since the last one. */
const LEAST_SEARCHES = 256

/** With no branch, which the processor would guess wrong half the time. */
const larger = (a: number, b: number): number => (a - ((a - b) & ((a - b) >> 31))) | 0

/** Dijkstra's search over the whole map: the costs from the landmark, or with a sign of -1 the costs to it, negated. */
function tableOf(grid: CostGrid, landmark: number, sign: 1 | -1): Int32Array {
  const { costs, moves, offsets } = grid
  const [table, queue] = [new Int32Array(costs.length).fill(FAR), new BucketQueue()]
  const reach = (cell: number, cost: number): void => {
    if (queue.priority + cost >= table[cell]) return
    table[cell] = queue.priority + cost
    queue.pushAtAnyDistance(cell, cost)
  }
  reach(landmark, 0)
  for (let cell = queue.pop(); cell >= 0; cell = queue.pop()) {
    if (table[cell] < queue.priority) continue
    for (let step = 0; step < 8; step++) {
      const next = cell + offsets[step]
      if (moves[cell] & (1 << step)) reach(next, (step < 4 ? STRAIGHT : DIAGONAL) * costs[sign > 0 ? next : cell])
    }
    if (grid.jumps.length > 0)
      for (const { from, to, cost } of (sign > 0 ? grid.jumpsFrom : grid.jumpsInto).get(cell) ?? [])
        reach(sign > 0 ? to : from, cost)
  }
  for (let cell = 0; sign < 0 && cell < table.length; cell++) table[cell] = -table[cell]
  return table
}

/** The four tables that promise most for one search. They are spelt out, as a loop over them would cost more than they save. */
export class Guide {
  private readonly a: Int32Array
  private readonly b: Int32Array
  private readonly c: Int32Array
  private readonly d: Int32Array

  constructor(tables: readonly Int32Array[], start: number, goal: number) {
    const promises = tables.map((table) => table[goal] - table[start])
    const take = (): Int32Array => {
      const best = promises.indexOf(Math.max(...promises))
      promises[best] = -2 * FAR
      return tables[best]
    }
    this.a = take()
    this.b = take()
    this.c = take()
    this.d = take()
  }

  /** The least that a route between the two can cost, or `known` if that is more. */
  bound(from: number, to: number, known: number): number {
    const { a, b, c, d } = this
    return larger(larger(larger(a[to] - a[from], b[to] - b[from]), larger(c[to] - c[from], d[to] - d[from])), known)
  }
}

/**
 * Exact costs between every cell and a few far-flung ones. No route from the start to a cell can cost less than the
 * difference between their entries in a table, which is a far better estimate than the crow's flight where walls wind.
 * Tables hold while cells only get dearer, and are dropped as soon as anything gets cheaper.
 */
export class Landmarks {
  /** Costs from a landmark, or costs to one negated. So a step never raises an entry by more than it costs. */
  private tables: Int32Array[] = []
  private searches = 0
  /** Cells that searches have closed, less those that building has. */
  private credit = 0

  constructor(private readonly grid: CostGrid) {}

  get isFull(): boolean {
    return this.tables.length + 2 > Math.min(MOST_TABLES, MOST_BYTES / 4 / this.grid.costs.length)
  }

  get bytes(): number {
    return this.tables.length * 4 * this.grid.costs.length
  }

  guide(start: number, goal: number): Guide | undefined {
    return this.tables.length > 0 ? new Guide(this.tables, start, goal) : undefined
  }

  /** Call after the grid has changed. */
  changed(isCheaper: boolean): void {
    if (isCheaper) this.tables = []
    this.searches = this.credit = 0
  }

  /** Call after a search. It adds a landmark once searching has cost as much as that will. */
  earn(closed: number, start: number): void {
    this.credit += closed
    if (++this.searches < LEAST_SEARCHES || this.credit < 2 * this.grid.costs.length || this.isFull) return
    this.credit = 0
    this.add(start)
  }

  /** Puts one as far from the others as a route from the start can get. */
  add(start: number): void {
    const { tables } = this
    const around = tables.length > 0 ? tables.filter((_, index) => index % 2 === 0) : [tableOf(this.grid, start, -1)]
    let [landmark, furthest] = [start, 0]
    for (let cell = 0; cell < this.grid.costs.length; cell++) {
      let nearest = FAR
      for (let index = 0; index < around.length && nearest > furthest; index++)
        nearest = Math.min(nearest, -around[index][cell])
      if (nearest > furthest && nearest < FAR) [landmark, furthest] = [cell, nearest]
    }
    tables.push(tableOf(this.grid, landmark, -1), tableOf(this.grid, landmark, 1))
  }
}
