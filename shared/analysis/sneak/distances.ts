import { Heap } from '../../navigation/heap'
import { cellAt, octileBetween } from '../../grid/cell'
import type { Goal } from './goals'
import type { Move, Moves } from './moves'

export const UNREACHABLE = 0x7fffffff
/** Of a large zone, so many cells stand for it. */
const MOST_LANDMARKS = 64

/** For each cell, ticks that no walk to a goal can beat, whatever the guards do. */
function* ticksToGoals(moves: Moves, goals: readonly number[]): Generator<number, Int32Array> {
  const { grid } = moves.ground
  const ticks = new Int32Array(grid.costs.length).fill(UNREACHABLE)
  const isDone = new Uint8Array(ticks.length)
  const heap = new Heap()
  const reach = (cell: number, total: number): void => {
    if (total < ticks[cell]) heap.push(cell, (ticks[cell] = total))
  }
  for (const goal of goals) if (grid.costs[goal] > 0) reach(goal, 0)
  for (let cell = heap.pop(), done = 0; cell >= 0; cell = heap.pop()) {
    if (isDone[cell]) continue
    isDone[cell] = 1
    for (let step = 0; step < 8; step++) {
      const next = cell + grid.offsets[step]
      if (grid.moves[cell] & (1 << step) && !isDone[next])
        reach(next, ticks[cell] + moves.leastTicks(next, cell, step >= 4))
    }
    for (const jump of grid.jumpsInto.get(cell) ?? []) {
      if (moves.isTaken(jump)) reach(jump.from, ticks[cell] + moves.linkTicks(jump.id))
    }
    if (++done % 4096 === 0) yield done / ticks.length
  }
  return ticks
}

/** A goal, with how far it is from everywhere. */
export interface Quest {
  goal: Goal
  ticksToGoal: Int32Array
  /** Ranks the places at which a search may end. Where no way leads on, it is as the crow flies. */
  remoteness(cell: number): number
}

export function* questFor(moves: Moves, goal: Goal): Generator<number, Quest> {
  const { grid } = moves.ground
  const ticksToGoal = yield* ticksToGoals(moves, goal.cells)
  const step = Math.ceil(goal.cells.length / MOST_LANDMARKS)
  const landmarks = goal.cells.filter((_, index) => index % step === 0).map((cell) => cellAt(grid, cell))
  const remoteness = (cell: number): number =>
    ticksToGoal[cell] < UNREACHABLE
      ? ticksToGoal[cell]
      : UNREACHABLE + Math.min(UNREACHABLE, ...landmarks.map((each) => octileBetween(each, cellAt(grid, cell))))
  return { goal, ticksToGoal, remoteness }
}

/** The quickest way from a cell to a goal if there were no guards. */
export function wayToGoal(moves: Moves, ticks: Int32Array, start: number): Move[] {
  const { grid } = moves.ground
  const way: Move[] = []
  for (let from = start; ticks[from] > 0 && ticks[from] < UNREACHABLE; from = way[way.length - 1].to) {
    const step = grid.offsets.findIndex(
      (offset, index) =>
        (grid.moves[from] & (1 << index)) !== 0 &&
        ticks[from + offset] + moves.leastTicks(from, from + offset, index >= 4) === ticks[from],
    )
    const jump = grid.jumpsFrom.get(from)?.find(({ to, id }) => ticks[to] + moves.linkTicks(id) === ticks[from])
    if (step >= 0) way.push({ from, to: from + grid.offsets[step], crouching: false, linkId: null })
    else if (jump) way.push({ from, to: jump.to, crouching: false, linkId: jump.id })
    else break
  }
  return way
}
