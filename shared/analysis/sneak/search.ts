import { Heap } from '../../navigation/heap'
import { toTicks } from '../../behavior/ticks'
import type { Door } from '../../model/schema'
import { firstWithin } from '../watch/spans'
import { UNREACHABLE, type Quest } from './distances'
import type { Course, Deed, Moves, TimedMove } from './moves'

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
  /** The ways to meet the goal that have been found and not yet given out, by stay. */
  private readonly endings = new Map<number, number>()
  private nearest = { stay: 0, remoteness: Infinity }

  constructor(
    readonly moves: Moves,
    private readonly quest: Quest,
    /** The goal is not begun before this tick. */
    private readonly notBefore = 0,
  ) {
    this.firstStay = new Int32Array(quest.ticksToGoal.length)
  }

  /**
   * Puts the player on a cell, and gives the tick from which that is safe, or -1. With `mayWait` that can be later, if
   * nobody sees them meanwhile. A search that has run out can be given a later start, and then tries only what is new.
   */
  startAt(cell: number, tick: number, mayWait = false): number {
    const { cells, opens, closes, arrivals } = this
    const { lookout, margin } = this.moves
    let stay = this.staysOf(cell)
    while (cells[stay] !== END && closes[stay] < tick) stay++
    const [place, ready] = [this.moves.centre(cell), Math.max(tick, opens[stay])]
    if (cells[stay] === END || (tick === 0 && lookout.lastSeen(place, false, 0, margin) >= 0)) return -1
    if (ready > tick && !(mayWait && lookout.lastSeen(place, this.moves.isByLowWall(cell), tick, ready) < 0)) return -1
    if (ready < arrivals[stay]) this.arrive(stay, ready, 0, null)
    return ready
  }

  /**
   * The moves that meet the goal soonest, and on each later call those that meet it in another stay. Null when there are
   * no more. Unless it is `thorough`, it leaves alone the places from which it is too late.
   */
  *next(thorough: boolean): Generator<number, TimedMove[] | null> {
    const { moves, cells, arrivals, heap, endings, quest } = this
    let [latest, done] = [0, 0]
    let soonest = Math.min(...endings.values())
    for (let stay = heap.pop(); stay >= 0; stay = heap.pop()) {
      if (this.isDone[stay]) continue
      const bound = this.boundOf(stay)
      if (bound >= soonest || (!thorough && bound > moves.horizon)) {
        heap.push(stay, bound)
        break
      }
      this.isDone[stay] = true
      const remoteness = quest.remoteness(cells[stay])
      if (remoteness < this.nearest.remoteness) this.nearest = { stay, remoteness }
      if (quest.ticksToGoal[cells[stay]] === 0) {
        const begins = quest.goal.firstTick(cells[stay], Math.max(arrivals[stay], this.notBefore))
        if (begins >= 0 && begins + quest.goal.ticks <= this.closes[stay]) {
          endings.set(stay, begins)
          soonest = Math.min(soonest, begins)
        }
      }
      this.expand(stay)
      latest = Math.max(latest, arrivals[stay])
      if (++done % 512 === 0) yield latest / moves.horizon
    }
    const [stay] = [...endings].find(([, begins]) => begins === soonest) ?? []
    if (stay === undefined) return null
    endings.delete(stay)
    const { deed, ticks } = quest.goal
    return [...this.routeTo(stay), ...(deed ? [this.staying(cells[stay], deed, soonest, soonest + ticks)] : [])]
  }

  /** The way to the cell that is nearest to the goal, of those reached so far. */
  nearestApproach(): { route: TimedMove[]; remoteness: number } {
    return { route: this.routeTo(this.nearest.stay), remoteness: this.nearest.remoteness }
  }

  hasReached(cell: number): boolean {
    for (let stay = this.firstStay[cell]; this.cells[stay] !== END; stay++) if (this.isDone[stay]) return true
    return false
  }

  private routeTo(end: number): TimedMove[] {
    const route: TimedMove[] = []
    for (let stay = end, move = this.cameBy[stay]; move; move = this.cameBy[(stay = this.parents[stay])])
      route.push(move)
    return route.reverse()
  }

  private staying(cell: number, deed: Deed, departs: number, arrives: number): TimedMove {
    return { from: cell, to: cell, crouching: this.moves.isByLowWall(cell), linkId: null, deed, departs, arrives }
  }

  /** No way through the stay gets to the goal before this tick. */
  private boundOf(stay: number): number {
    const left = this.quest.ticksToGoal[this.cells[stay]]
    return this.arrivals[stay] + (left === UNREACHABLE ? this.moves.horizon * 2 : left)
  }

  private arrive(stay: number, tick: number, parent: number, move: TimedMove | null): void {
    this.arrivals[stay] = tick
    this.parents[stay] = parent
    this.cameBy[stay] = move
    this.isDone[stay] = false
    this.heap.push(stay, this.boundOf(stay))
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
      if (!this.tryMove(stay, to, least, false, null)) continue
      const mayCrouch = isLow || moves.isByLowWall(to)
      if (mayCrouch) this.tryMove(stay, to, least, true, null)
      const door = step < 4 ? moves.doorBetween(from, to) : undefined
      if (door) this.tryMove(stay, to, least, false, null, door)
      if (door && mayCrouch) this.tryMove(stay, to, least, true, null, door)
    }
    for (const jump of grid.jumpsFrom.get(from) ?? []) {
      const crouching = isLow || moves.isByLowWall(jump.to)
      if (moves.isTaken(jump)) this.tryMove(stay, jump.to, moves.linkTicks(jump.id), crouching, jump.id)
    }
    this.tryHiding(stay)
  }

  /** In a hiding place the player outlasts any gaze, and so gets from one stay of a cell to its later ones. */
  private tryHiding(stay: number): void {
    const { cells, opens, arrivals } = this
    const spot = this.moves.scene.hidingPlaces.get(cells[stay])
    const departs = spot ? firstWithin(spot.usable, arrivals[stay], spot.ticks) : -1
    if (!spot || departs < 0 || departs + spot.ticks > this.closes[stay]) return
    const deed: Deed = { type: 'hide', id: spot.prop.id, name: spot.prop.name || spot.prop.id }
    for (let next = stay + 1; cells[next] !== END; next++)
      if (opens[next] < arrivals[next])
        this.arrive(next, opens[next], stay, this.staying(cells[stay], deed, departs, opens[next]))
  }

  /** False when no move that takes `least` ticks or more could better an arrival there. */
  private tryMove(
    stay: number,
    to: number,
    least: number,
    crouching: boolean,
    linkId: string | null,
    door?: Door,
  ): boolean {
    const { moves, cells, opens, closes, arrivals } = this
    const from = cells[stay]
    const latch = moves.doorBetween(from, to)
    const most = linkId ? least : moves.mostStepTicks + (latch ? toTicks(latch.seconds) + 1 : 0)
    let course: Course | undefined
    for (let next = this.staysOf(to); cells[next] !== END; next++) {
      if (arrivals[next] <= Math.max(opens[next], arrivals[stay] + least)) continue
      if (opens[next] > closes[stay] + most) break
      course ??= moves.courseOf({ from, to, crouching, linkId, opens: door })
      const earliest = Math.max(arrivals[stay], opens[next] - course.ticks)
      const departs = moves.firstDeparture(course, earliest, Math.min(closes[stay], arrivals[next] - 1 - course.ticks))
      if (departs >= 0)
        this.arrive(next, departs + course.ticks, stay, { ...course.move, departs, arrives: departs + course.ticks })
    }
    return course !== undefined
  }
}
