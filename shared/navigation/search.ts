import { cellAt, type Cell } from '../grid/cell'
import { BucketQueue } from './bucket-queue'
import type { CostGrid } from './cost-grid'
import { Estimate } from './estimate'
import type { Guide } from './landmarks'
import { DIAGONAL, STEP_X, STEP_Y, STRAIGHT, type Route } from './route'

/** Above the dearest route that the limits allow. */
const GENERATION_SPAN = 2 ** 35
const FIRST_BASE = 2 ** 52
const DX = Int32Array.from(STEP_X)
const DY = Int32Array.from(STEP_Y)

const NO_STEP = 8
/** Well within the call stack. */
const MOST_PROBE_DEPTH = 3000

/**
 * The steps worth taking from a cell on uniform ground, by the step that reached it: straight on, and after a diagonal
 * its two sides too. Every other neighbour is reached at least as cheaply without this cell. A straight step is
 * dropped only where it is strictly dearer, so each cell still gets its exact cost, which the tie rules need.
 */
const ONWARD = Uint8Array.of(0b1, 0b10, 0b100, 0b1000, 0b10011, 0b100110, 0b1001100, 0b10001001, 0b11111111)

/** Hears of each cell as it is opened or closed, with its cost to the goal (G) and its estimate from the start (H). */
export type SearchObserver = (cell: number, g: number, h: number, closed: boolean) => void

/** A* from the goal toward the start. One instance serves any number of searches on grids of its size. */
export class Search {
  /** Cells closed since the search began. */
  expanded = 0
  /**
   * Each cell's cost to the goal, plus `base`. The base falls with every search, so what an earlier search
   * left behind reads as dearer than anything, and the array needs no clearing.
   */
  private readonly remaining: Float64Array
  /** For each cell, the step that reached it while it is open, and the search's generation once it is closed. */
  private readonly marks: Uint32Array
  private base = FIRST_BASE
  private generation = NO_STEP
  private readonly queue = new BucketQueue()
  private readonly estimate = new Estimate()
  /** Set for a search that has landmarks. With no probes left it finishes the ties, as any other does. */
  private guide: Guide | undefined = undefined
  private probesLeft = 0

  constructor(readonly cellCount: number) {
    this.remaining = new Float64Array(cellCount).fill(Infinity)
    this.marks = new Uint32Array(cellCount)
  }

  /** The cheapest cost from start to goal, or Infinity. `walk` then gives the route. */
  run(grid: CostGrid, start: number, goal: number, observer?: SearchObserver): number {
    this.estimate.aim(grid, start)
    this.begin(grid, goal, observer)
    return this.expandUntil(grid, start, observer)
  }

  /** As `run` and `walk`, with landmarks. It stops at the start and probes for ties, unless those prove too many. */
  runGuided(grid: CostGrid, guide: Guide): Pick<Route, 'cost' | 'cells' | 'links'> {
    const { start, goal } = guide
    this.guide = guide
    this.probesLeft = 1
    const cost = this.run(grid, start, goal)
    this.probesLeft = this.expanded + MOST_PROBE_DEPTH
    let way = this.walk(grid, start)
    if (this.probesLeft <= 0) {
      this.run(grid, start, goal)
      way = this.walk(grid, start)
    }
    this.guide = undefined
    this.probesLeft = 0
    return { cost, cells: way.cells, links: way.links }
  }

  /** As `run`, with no estimate: Dijkstra's search. */
  runBlind(grid: CostGrid, start: number, goal: number, observer?: SearchObserver): number {
    this.estimate.clear()
    this.begin(grid, goal, observer)
    return this.expandUntil(grid, start, observer)
  }

  /** Starts a distance field: with no estimate, one search serves every start that shares the goal. */
  beginField(grid: CostGrid, goal: number): void {
    this.estimate.clear()
    this.begin(grid, goal)
  }

  /** Spreads the field as far as this start, and gives its cost to the goal, or Infinity. */
  extendField(grid: CostGrid, start: number): number {
    return this.marks[start] === this.generation ? this.remaining[start] - this.base : this.expandUntil(grid, start)
  }

  /** Follows a finished search from the start, settling ties as the rules say. */
  walk(grid: CostGrid, start: number): Pick<Route, 'cells' | 'links'> {
    const cells: Cell[] = [cellAt(grid, start)]
    const links: Route['links'] = []
    let cell = start
    let heading = -1
    while (this.remaining[cell] > this.base) {
      if (heading < 0 || !this.staysCheapest(grid, cell, heading)) {
        heading = 0
        while (heading < 8 && !this.staysCheapest(grid, cell, heading)) heading++
      }
      if (heading < 8) {
        cell += grid.offsets[heading]
      } else {
        const here = this.remaining[cell]
        const jump = grid.jumpsFrom.get(cell)?.find(({ to, cost }) => this.costsJust(grid, to, here - cost, 0, 0))
        if (!jump) throw new Error('The grid changed between the search and the walk')
        links.push({ step: cells.length - 1, id: jump.id })
        cell = jump.to
        heading = -1
      }
      cells.push(cellAt(grid, cell))
    }
    return { cells, links }
  }

  private staysCheapest(grid: CostGrid, cell: number, step: number): boolean {
    if ((grid.moves[cell] & (1 << step)) === 0) return false
    const next = cell + grid.offsets[step]
    return this.costsJust(
      grid,
      next,
      this.remaining[cell] - (step < 4 ? STRAIGHT : DIAGONAL) * grid.costs[next],
      step,
      0,
    )
  }

  /** Whether the goal costs just this much from the cell, given that it cannot cost less. */
  private costsJust(grid: CostGrid, cell: number, wanted: number, heading: number, depth: number): boolean {
    const { remaining, guide } = this
    if (remaining[cell] === wanted) return true
    if (!guide || this.probesLeft <= 0 || this.marks[cell] === this.generation) return false
    // A cell of a cheapest route that was left open has an exact estimate, so the answer is the same by any way to it.
    const behind = remaining[guide.start] - wanted
    return this.estimateOf(grid, cell) >= behind && this.probe(grid, guide, cell, behind, heading, depth)
  }

  /** Whether a cheapest route goes on from an open cell that costs this much to reach. It closes the cell. */
  private probe(grid: CostGrid, guide: Guide, cell: number, behind: number, heading: number, depth: number): boolean {
    const wanted = this.remaining[guide.start] - behind
    if (depth > MOST_PROBE_DEPTH) this.probesLeft = 0
    if (this.probesLeft-- <= 0) return false
    this.marks[cell] = this.generation
    this.expanded++
    const plain = grid.jumps.length > 0 ? 0 : this.estimate.between(grid.width, cell, guide.goal)
    if (guide.toGoal(cell, plain) > wanted - this.base) return false
    let leadsOn = false
    for (let turn = 0; turn < 8 && !leadsOn; turn++) {
      const step = (heading + turn) & 7
      if ((grid.moves[cell] & (1 << step)) === 0) continue
      const next = cell + grid.offsets[step]
      leadsOn = this.costsJust(
        grid,
        next,
        wanted - (step < 4 ? STRAIGHT : DIAGONAL) * grid.costs[next],
        step,
        depth + 1,
      )
    }
    if (grid.jumps.length > 0)
      for (const { to, cost } of grid.jumpsFrom.get(cell) ?? [])
        leadsOn ||= this.costsJust(grid, to, wanted - cost, 0, depth + 1)
    if (leadsOn) this.remaining[cell] = wanted
    return leadsOn
  }

  private estimateOf({ width }: CostGrid, cell: number): number {
    const y = (cell / width) | 0
    const plain = this.estimate.at(cell - y * width, y) | 0
    return this.guide ? this.guide.fromStart(cell, plain) : plain
  }

  private begin(grid: CostGrid, goal: number, observer?: SearchObserver): void {
    if (this.base === -FIRST_BASE) {
      // Once in 262,144 searches, the base runs out of exact numbers.
      this.remaining.fill(Infinity)
      this.marks.fill(0)
      this.base = FIRST_BASE
      this.generation = NO_STEP
    }
    this.base -= GENERATION_SPAN
    this.generation++
    this.expanded = 0
    this.remaining[goal] = this.base
    this.marks[goal] = NO_STEP
    const estimate = this.estimateOf(grid, goal)
    this.queue.reset(estimate)
    this.queue.push(goal, 0)
    observer?.(goal, 0, estimate, false)
  }

  /** Closes every cell whose F is at most the start's cost, so that all of the cheapest routes are known. */
  private expandUntil(grid: CostGrid, start: number, observer?: SearchObserver): number {
    const { remaining, marks, queue, estimate, base, generation, guide } = this
    const { costs, moves, isUniform, offsets } = grid
    const { hasShortcuts } = estimate
    // `| 0` lets the compiler keep these as machine integers.
    const width = grid.width | 0
    const major = estimate.major | 0
    const minor = estimate.minor | 0
    const startX = estimate.startX | 0
    const startY = estimate.startY | 0
    const hasJumps = grid.jumps.length > 0
    let total = Infinity
    let expanded = 0
    for (let cell = queue.pop(); cell >= 0; cell = queue.pop()) {
      const mark = marks[cell]
      if (mark === generation) continue
      if (queue.priority > total) {
        queue.push(cell, 0)
        break
      }
      marks[cell] = generation
      expanded++
      const here = remaining[cell]
      if (cell === start) total = here - base
      if (cell === start && this.probesLeft > 0) break
      const estimateHere = (queue.priority - (here - base)) | 0
      if (observer) observer(cell, here - base, estimateHere, true)
      const y = (cell / width) | 0
      const x = cell - y * width
      const straight = STRAIGHT * costs[cell]
      const diagonal = DIAGONAL * costs[cell]
      let mask = isUniform[cell] ? ONWARD[mark] : moves[cell]
      for (; mask !== 0; mask &= mask - 1) {
        const step = 31 - Math.clz32(mask & -mask)
        const neighbour = cell + offsets[step]
        const stepCost = straight + (step >> 2) * (diagonal - straight)
        if (here + stepCost >= remaining[neighbour]) continue
        remaining[neighbour] = here + stepCost
        marks[neighbour] = step
        let estimateThere: number
        if (hasShortcuts) {
          estimateThere = estimate.at(x + DX[step], y + DY[step]) | 0
        } else {
          // The plain estimate is written out, with shifts for abs and max, as this is the hottest code in Picket.
          const dx = x + DX[step] - startX
          const dy = y + DY[step] - startY
          const across = (dx ^ (dx >> 31)) - (dx >> 31)
          const down = (dy ^ (dy >> 31)) - (dy >> 31)
          const longer = across - ((across - down) & ((across - down) >> 31))
          estimateThere = Math.imul(major, longer) + Math.imul(minor, across + down - longer)
        }
        if (guide) estimateThere = guide.fromStart(neighbour, estimateThere)
        queue.push(neighbour, stepCost + estimateThere - estimateHere)
        if (observer) observer(neighbour, here + stepCost - base, estimateThere, false)
      }
      if (hasJumps) this.followJumps(grid, cell, estimateHere, observer)
    }
    this.expanded += expanded
    return total
  }

  private followJumps(grid: CostGrid, cell: number, estimateHere: number, observer?: SearchObserver): void {
    const jumps = grid.jumpsInto.get(cell)
    if (!jumps) return
    for (const { from, cost } of jumps) {
      const through = this.remaining[cell] + cost
      if (through >= this.remaining[from]) continue
      this.remaining[from] = through
      this.marks[from] = NO_STEP
      const estimateThere = this.estimateOf(grid, from)
      this.queue.pushAtAnyDistance(from, cost + estimateThere - estimateHere)
      observer?.(from, through - this.base, estimateThere, false)
    }
  }
}
