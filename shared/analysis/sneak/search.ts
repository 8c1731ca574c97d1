import { Heap } from '../../navigation/heap'
import { UNREACHABLE } from './distances'
import type { Course, Moves, TimedMove } from './moves'

/** Ends the stays of each cell. */
const END = -1

/**
 * A* over stays: a stay is one cell during one stretch of ticks in which it is safe. The player can wait out a stay,
 * so only the earliest arrival in each matters, and the work does not grow with the length of the waits.
 */
export class SneakSearch {
  /** The index of each cell's first stay, or 0 until the search has come by. */
  private readonly firstStay: Int32Array
  private readonly cells = [END]
  private readonly opens = [0]
  private readonly closes = [0]
  private readonly arrivals = [0]
  private readonly parents = [0]
  private readonly cameBy: (TimedMove | null)[] = [null]
  private readonly isDone = [true]
  private readonly heap = new Heap()

  constructor(
    private readonly moves: Moves,
    private readonly ticksToGoal: Int32Array,
  ) {
    this.firstStay = new Int32Array(ticksToGoal.length)
  }

  /**
   * The moves to a goal, or else to the cell with the least `remoteness` that can be reached unseen.
   * Null when the start itself is not safe.
   */
  *run(start: number, remoteness: (cell: number) => number): Generator<number, TimedMove[] | null> {
    const { moves, cells, arrivals, heap } = this
    let best = this.staysOf(start)
    const isSeenUpright = moves.lookout.lastSeen(moves.centre(start), false, 0, moves.margin) >= 0
    if (cells[best] === END || this.opens[best] > 0 || isSeenUpright) return null
    arrivals[best] = 0
    let [least, latest, done] = [Infinity, 0, 0]
    for (let stay = best; stay >= 0; stay = heap.pop()) {
      if (this.isDone[stay]) continue
      this.isDone[stay] = true
      const remote = remoteness(cells[stay])
      if (remote < least) [least, best] = [remote, stay]
      if (this.ticksToGoal[cells[stay]] === 0) break
      this.expand(stay)
      latest = Math.max(latest, arrivals[stay])
      if (++done % 512 === 0) yield latest / moves.horizon
    }
    const route: TimedMove[] = []
    for (let move = this.cameBy[best]; move; move = this.cameBy[(best = this.parents[best])]) route.push(move)
    return route.reverse()
  }

  private staysOf(cell: number): number {
    if (this.firstStay[cell] === 0) {
      this.firstStay[cell] = this.cells.length
      const spans = this.moves.safeSpans(cell)
      for (let at = 0; at < spans.length; at += 2) this.addStay(cell, spans[at], spans[at + 1])
      this.addStay(END, 0, 0)
    }
    return this.firstStay[cell]
  }

  private addStay(cell: number, opens: number, closes: number): void {
    this.cells.push(cell)
    this.opens.push(opens)
    this.closes.push(closes)
    this.arrivals.push(closes + 1)
    this.parents.push(0)
    this.cameBy.push(null)
    this.isDone.push(false)
  }

  private expand(stay: number): void {
    const { moves } = this
    const { grid } = moves.ground
    const from = this.cells[stay]
    const isLow = moves.isByLowWall(from)
    for (let step = 0; step < 8; step++) {
      if ((grid.moves[from] & (1 << step)) === 0) continue
      const to = from + grid.offsets[step]
      const least = moves.leastTicks(from, to, step >= 4)
      const mayGain = this.tryMove(stay, to, least, false, null)
      if (mayGain && (isLow || moves.isByLowWall(to))) this.tryMove(stay, to, least, true, null)
    }
    for (const jump of grid.jumpsFrom.get(from) ?? []) {
      const crouching = isLow || moves.isByLowWall(jump.to)
      if (moves.isTaken(jump)) this.tryMove(stay, jump.to, moves.linkTicks(jump.id), crouching, jump.id)
    }
  }

  /** False when no move that takes `least` ticks or more could better an arrival there. */
  private tryMove(stay: number, to: number, least: number, crouching: boolean, linkId: string | null): boolean {
    const { moves, cells, opens, closes, arrivals } = this
    const from = cells[stay]
    let course: Course | undefined
    for (let next = this.staysOf(to); cells[next] !== END; next++) {
      if (arrivals[next] <= Math.max(opens[next], arrivals[stay] + least)) continue
      if (opens[next] > closes[stay] + (linkId ? least : moves.mostStepTicks)) break
      course ??= moves.courseOf({ from, to, crouching, linkId })
      const earliest = Math.max(arrivals[stay], opens[next] - course.ticks)
      const departs = moves.firstDeparture(course, earliest, Math.min(closes[stay], arrivals[next] - 1 - course.ticks))
      if (departs < 0) continue
      const arrives = (arrivals[next] = departs + course.ticks)
      this.parents[next] = stay
      this.cameBy[next] = { from, to, crouching, linkId, departs, arrives }
      const left = this.ticksToGoal[to]
      this.heap.push(next, arrives + (left === UNREACHABLE ? moves.horizon * 2 : left))
    }
    return course !== undefined
  }
}
