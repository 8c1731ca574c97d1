import { blockerAt, watchersAlong, watchersOf } from './blockers'
import { UNREACHABLE, wayToGoal } from './distances'
import { routeOf, type DeadEnd } from './mission'
import type { TimedMove } from './moves'
import { obstaclesBefore, obstaclesOn } from './obstacles'
import { replay } from './replay'
import type { Sneak } from './result'
import { arrivalOf, gatherWaits } from './route'

type Cause = Pick<Sneak, 'failure'> & Partial<Pick<Sneak, 'blockers' | 'obstacles' | 'hindrance'>>

/** As far as the player gets unseen, and as far as that holds when it is played. */
export function* furthestRoute({ done, tried, search, why }: DeadEnd, start: number): Generator<number, TimedMove[]> {
  const last = why === 'noWay' ? gatherWaits(search.moves, search.nearestApproach().route, tried.from) : tried.route
  const route = [...routeOf(done), ...last]
  const slip = why === 'noWay' ? yield* replay(tried.moves, start, route) : why
  return slip && slip !== 'start' ? route.filter(({ arrives }) => arrives < slip.tick) : route
}

export function* causeOf(
  { done, tried, quest, why }: DeadEnd,
  furthest: readonly TimedMove[],
): Generator<number, Cause> {
  const [{ moves, start, from }, { goal, ticksToGoal }] = [tried, quest]
  if (why === 'start') {
    // After a door, it may be where the player stood to open it that is seen.
    const cells = [
      start,
      ...routeOf(done)
        .slice(-1)
        .map((move) => move.from),
    ]
    const [blockers = []] = cells
      .map((cell) => watchersOf(moves, cell, from - moves.margin, from + moves.margin))
      .filter(({ length }) => length > 0)
    return { failure: done.length > 0 ? 'watched' : blockers.length > 0 ? 'startSeen' : 'cutOff', blockers }
  }
  if (why !== 'noWay') {
    const blockers = why.npc >= 0 ? [blockerAt(moves, why.npc, why.tick)] : []
    const door = tried.route.at(-1)
    return { failure: door?.opens && why.npc >= 0 && why.tick >= door.departs ? 'watched' : 'unconfirmed', blockers }
  }
  if (goal.hindrance) return { failure: 'refused', hindrance: goal.hindrance }
  if (ticksToGoal[start] === UNREACHABLE)
    return { failure: 'cutOff', obstacles: yield* obstaclesBefore(moves.scene, start, quest) }
  if (from + ticksToGoal[start] + goal.ticks > moves.horizon) return { failure: 'tooFar' }
  const [way, end] = [wayToGoal(moves, ticksToGoal, start), furthest.at(-1)?.to ?? start]
  let blockers = watchersAlong(moves, wayToGoal(moves, ticksToGoal, end), 'first', arrivalOf(furthest))
  // They got there, but not for long enough to do the deed.
  if (ticksToGoal[end] === 0) blockers = watchersOf(moves, end, arrivalOf(furthest), moves.horizon + moves.margin)
  // With nobody ahead, the time was lost on the way here.
  if (blockers.length === 0) blockers = watchersAlong(moves, way, 'all', from)
  if (blockers.length > 0) return { failure: 'watched', blockers }
  const obstacles = obstaclesOn(moves, way)
  const isShut =
    obstacles.length > 0 ||
    way.some((move) => moves.courseOf(move).shut.some((spans) => spans !== moves.ground.latchedCells.get(move.to)))
  return { failure: isShut ? 'shut' : 'tooFar', obstacles }
}
