import { BucketQueue } from './bucket-queue'
import type { CostGrid } from './cost-grid'
import { DIAGONAL, STRAIGHT } from './route'

/** Costs are capped here, which keeps the tables small and is still a lower bound. */
const FAR = 2 ** 16 - 1
const MOST_TABLES = 128
const MOST_BYTES = 32 * 2 ** 20
/** A burst of routes after an edit never waits for tables: it takes this many searches since the last one. */
const LEAST_SEARCHES = 256

/** With no branch, which the processor would guess wrong half the time. */
function larger(a: number, b: number): number {
  const lead = (a - b) | 0
  return (a - (lead & (lead >> 31))) | 0
}

/** Dijkstra's search over the whole map: the costs from the landmark, or with a sign of -1 `FAR` less the costs to it. */
function tableOf(grid: CostGrid, landmark: number, sign: 1 | -1): Uint16Array {
  const { costs, moves, offsets } = grid
  const [table, queue] = [new Uint16Array(costs.length).fill(FAR), new BucketQueue()]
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
  for (let cell = 0; sign < 0 && cell < table.length; cell++) table[cell] = FAR - table[cell]
  return table
}

const NO_TABLE: Uint16Array = new Uint16Array(0)

/** The four tables that promise most for one search. They are spelt out, as a loop over them would cost more than they save. */
export class Guide {
  start = 0
  goal = 0
  private a = NO_TABLE
  private b = NO_TABLE
  private c = NO_TABLE
  private d = NO_TABLE
  /** Their entries for the start. */
  private startA = 0
  private startB = 0
  private startC = 0
  private startD = 0
  private readonly promises = new Int32Array(MOST_TABLES)

  aim(tables: readonly Uint16Array[], start: number, goal: number): void {
    this.start = start
    this.goal = goal
    for (let index = 0; index < tables.length; index++)
      this.promises[index] = tables[index][goal] - tables[index][start]
    this.startA = (this.a = this.takeBest(tables))[start]
    this.startB = (this.b = this.takeBest(tables))[start]
    this.startC = (this.c = this.takeBest(tables))[start]
    this.startD = (this.d = this.takeBest(tables))[start]
  }

  /** The least that a route from the start to the cell can cost, or `known` if that is more. */
  fromStart(cell: number, known: number): number {
    const first = larger(this.a[cell] - this.startA, this.b[cell] - this.startB)
    return larger(larger(first, larger(this.c[cell] - this.startC, this.d[cell] - this.startD)), known)
  }

  /** The same from the cell to the goal. */
  toGoal(cell: number, known: number): number {
    const { a, b, c, d, goal } = this
    return Math.max(a[goal] - a[cell], b[goal] - b[cell], c[goal] - c[cell], d[goal] - d[cell], known)
  }

  private takeBest(tables: readonly Uint16Array[]): Uint16Array {
    const { promises } = this
    let best = 0
    for (let index = 1; index < tables.length; index++) if (promises[index] > promises[best]) best = index
    promises[best] = -2 * FAR
    return tables[best]
  }
}

/**
 * Exact costs between every cell and a few far-flung ones. No route from the start to a cell can cost less than the
 * difference between their entries in a table, which is a far better estimate than the crow's flight where walls wind.
 * Tables hold while cells only get dearer, and are dropped as soon as anything gets cheaper.
 */
export class Landmarks {
  /** Costs from a landmark, or `FAR` less the costs to one. So a step never raises an entry by more than it costs. */
  private tables: Uint16Array[] = []
  private readonly aimed = new Guide()
  private searches = 0
  /** Cells that searches have closed, less those that building has. */
  private credit = 0

  constructor(private readonly grid: CostGrid) {}

  get isFull(): boolean {
    return this.tables.length + 2 > Math.min(MOST_TABLES, MOST_BYTES / 2 / this.grid.costs.length)
  }

  get bytes(): number {
    return this.tables.length * 2 * this.grid.costs.length
  }

  /** It serves until the next is asked for. */
  guide(start: number, goal: number): Guide | undefined {
    if (this.tables.length === 0) return undefined
    this.aimed.aim(this.tables, start, goal)
    return this.aimed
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
        nearest = Math.min(nearest, FAR - around[index][cell])
      if (nearest > furthest && nearest < FAR) [landmark, furthest] = [cell, nearest]
    }
    tables.push(tableOf(this.grid, landmark, -1), tableOf(this.grid, landmark, 1))
  }
}
