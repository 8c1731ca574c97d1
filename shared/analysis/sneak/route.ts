import { toSeconds, toTicks } from '../../behavior/ticks'
import { cellAt, type Point } from '../../grid/cell'
import type { PlayerStep, Scenario } from '../../model/schema'
import { endOfOverlap } from '../watch/spans'
import type { Moves, TimedMove } from './moves'
import type { Sneak, TightMoment } from './result'

/** A gaze further off in time than this makes no moment tight. */
const TIGHT_TICKS = toTicks(15)

export const arrivalOf = (route: readonly TimedMove[]): number => route.at(-1)?.arrives ?? 0
const readyAt = (route: readonly TimedMove[], index: number): number => route[index - 1]?.arrives ?? 0

/**
 * The search presses on as early as it can, and so trails a guard's cone in many short stops.
 * This takes each wait at the stop before it where that is as safe. The arrival stays the same.
 */
export function gatherWaits(moves: Moves, found: readonly TimedMove[]): TimedMove[] {
  const route = [...found]
  const waitBefore = (index: number): number => route[index].departs - readyAt(route, index)
  const isClear = (move: TimedMove): boolean =>
    moves.firstDeparture(moves.courseOf(move), move.departs, move.departs) >= 0
  const stops = [...route.keys()].filter((index) => waitBefore(index) > 0)
  for (let stop = stops.length - 1; stop > 0; stop--) {
    const [first, end] = [stops[stop - 1], stops[stop]]
    const delay = waitBefore(end)
    const later = route
      .slice(first, end)
      .map((move) => ({ ...move, departs: move.departs + delay, arrives: move.arrives + delay }))
    const ready = readyAt(route, first)
    const canStay = endOfOverlap(moves.safeSpans(later[0].from), ready, ready) >= later[0].departs
    if (canStay && later.every(isClear)) later.forEach((move, index) => (route[first + index] = move))
  }
  return route
}

/** The scenario in which the player walks the route, and is expected to go unseen. */
export function scenarioOf(moves: Moves, start: number, route: readonly TimedMove[]): Scenario {
  const { grid } = moves.ground
  const playerPath: PlayerStep[] = []
  const go = (cell: number, crouching: boolean): void =>
    void playerPath.push({
      cell: cellAt(grid, cell),
      gait: crouching ? 'crouch' : 'walk',
      action: 'none',
      aim: null,
      wait: 0,
      until: 0,
    })
  const stay = (cell: number, until: number): void => {
    const crouching = moves.isByLowWall(cell)
    if (playerPath.length === 0 || (crouching && playerPath[playerPath.length - 1].gait === 'walk')) go(cell, crouching)
    playerPath[playerPath.length - 1].until = toSeconds(until)
  }
  route.forEach((move, index) => {
    if (move.departs > readyAt(route, index)) stay(move.from, move.departs)
    go(move.to, move.crouching)
  })
  stay(route.at(-1)?.to ?? start, 0)
  return {
    ...moves.lookout.recording.scenario,
    seconds: toSeconds(Math.max(1, arrivalOf(route))),
    playerPath,
    expectations: [{ type: 'neverSeen' }, { type: 'neverCaught' }],
  }
}

function inputsOf(moves: Moves, start: number, route: readonly TimedMove[]): Sneak['inputs'] {
  const input = (tick: number, cell: number, crouching: boolean): Sneak['inputs'][number] => ({
    tick,
    cell: cellAt(moves.ground.grid, cell),
    gait: crouching ? 'crouch' : 'walk',
  })
  const rest = (cell: number, tick: number): Sneak['inputs'][number] => input(tick, cell, moves.isByLowWall(cell))
  return [
    ...route.flatMap(({ from, to, departs, crouching }, index) => [
      ...(departs > readyAt(route, index) ? [rest(from, readyAt(route, index))] : []),
      input(departs, to, crouching),
    ]),
    rest(route.at(-1)?.to ?? start, arrivalOf(route)),
  ]
}

export function outlineOf(
  moves: Moves,
  start: number,
  route: readonly TimedMove[],
): Pick<Sneak, 'seconds' | 'cells' | 'moves' | 'waits' | 'scenario' | 'inputs'> {
  const { grid } = moves.ground
  return {
    seconds: toSeconds(arrivalOf(route)),
    cells: [start, ...route.map(({ to }) => to)].map((cell) => cellAt(grid, cell)),
    moves: ['walk', ...route.map(({ linkId, crouching }) => (linkId ? 'link' : crouching ? 'crouch' : 'walk'))],
    waits: route.flatMap(({ from, departs }, index) => {
      const ready = readyAt(route, index)
      return departs > ready
        ? [{ cell: cellAt(grid, from), at: toSeconds(ready), seconds: toSeconds(departs - ready) }]
        : []
    }),
    scenario: scenarioOf(moves, start, route),
    inputs: inputsOf(moves, start, route),
  }
}

export function tightestMoment(moves: Moves, start: number, route: readonly TimedMove[]): TightMoment | null {
  const { lookout } = moves
  let tightest: TightMoment | null = null
  let least = TIGHT_TICKS + 1
  const consider = (place: Point, crouching: boolean, tick: number): void => {
    for (let seen = tick + least; ;) {
      seen = lookout.lastSeen(place, crouching, tick - least + 1, seen - 1)
      if (seen < 0) return
      least = Math.abs(seen - tick)
      const { id, name } = lookout.recording.npcs[lookout.watcherAt(place, crouching, seen)]
      const [at, gapSeconds] = [toSeconds(tick), toSeconds(seen - tick)]
      tightest = { at, place: { x: place.x, y: place.y }, guard: { id, name: name || id }, gapSeconds }
    }
  }
  const considerStay = (cell: number, tick: number): void => consider(moves.centre(cell), moves.isByLowWall(cell), tick)
  route.forEach((move, index) => {
    // A wait is tightest at one of its ends.
    if (move.departs > readyAt(route, index)) considerStay(move.from, readyAt(route, index))
    const { trail, landing } = moves.courseOf(move)
    trail.forEach((place, along) => consider(place, move.crouching, move.departs + along))
    if (landing) consider(landing, false, move.arrives)
  })
  considerStay(route.at(-1)?.to ?? start, arrivalOf(route))
  return tightest
}
