import { toSeconds } from '../../behavior/ticks'
import { cellAt } from '../../grid/cell'
import type { Expectation, PlayerStep, Scenario } from '../../model/schema'
import { endOfOverlap } from '../watch/spans'
import type { Deed, Moves, TimedMove } from './moves'
import type { Sneak } from './result'

export const arrivalOf = (route: readonly TimedMove[], from = 0): number => route.at(-1)?.arrives ?? from
export const readyAt = (route: readonly TimedMove[], index: number, from = 0): number =>
  route[index - 1]?.arrives ?? from

/**
 * The search presses on as early as it can, and so trails a guard's cone in many short stops.
 * This takes each wait at the stop before it where that is as safe. The arrival stays the same.
 */
export function gatherWaits(moves: Moves, found: readonly TimedMove[], from: number): TimedMove[] {
  const route = [...found]
  const waitBefore = (index: number): number => route[index].departs - readyAt(route, index, from)
  const isClear = (move: TimedMove): boolean =>
    !move.deed && moves.firstDeparture(moves.courseOf(move), move.departs, move.departs) >= 0
  const stops = [...route.keys()].filter((index) => waitBefore(index) > 0)
  for (let stop = stops.length - 1; stop > 0; stop--) {
    const [first, end] = [stops[stop - 1], stops[stop]]
    const delay = waitBefore(end)
    const later = route
      .slice(first, end)
      .map((move) => ({ ...move, departs: move.departs + delay, arrives: move.arrives + delay }))
    const ready = readyAt(route, first, from)
    const canStay = endOfOverlap(moves.safeSpans(later[0].from), ready, ready) >= later[0].departs
    if (canStay && later.every(isClear)) later.forEach((move, index) => (route[first + index] = move))
  }
  return route
}

const actionOf = ({ type }: Deed): 'use' | 'takeDown' => (type === 'takeDown' ? type : 'use')

function expectationOf({ deed, departs, arrives }: TimedMove): Expectation[] {
  const timing = { when: 'by', from: toSeconds(departs), by: toSeconds(arrives) } as const
  if (deed?.type === 'use') return [{ type: 'propUsed', propId: deed.id, npcId: null, ...timing }]
  return deed?.type === 'takeDown' ? [{ type: 'happens', what: 'tookDown', npcId: deed.id, ...timing }] : []
}

/** The scenario in which the player walks the route, and is expected to go unseen. */
export function scenarioOf(moves: Moves, start: number, route: readonly TimedMove[]): Scenario {
  const { grid } = moves.ground
  const playerPath: PlayerStep[] = []
  const go = (cell: number, crouching: boolean, action: PlayerStep['action'] = 'none'): void =>
    void playerPath.push({
      cell: cellAt(grid, cell),
      gait: crouching ? 'crouch' : 'walk',
      action,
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
    go(move.to, move.crouching, move.deed && actionOf(move.deed))
    // A door that someone else has opened meanwhile takes no time.
    if (move.deed || move.opens) playerPath[playerPath.length - 1].until = toSeconds(move.arrives)
  })
  if (!route.at(-1)?.deed && !route.at(-1)?.opens) stay(route.at(-1)?.to ?? start, 0)
  else if (moves.isByLowWall(route[route.length - 1].to)) go(route[route.length - 1].to, true)
  return {
    ...moves.lookout.recording.scenario,
    seconds: toSeconds(Math.max(1, arrivalOf(route))),
    playerPath,
    expectations: [{ type: 'neverSeen' }, { type: 'neverCaught' }, ...route.flatMap(expectationOf)],
  }
}

export function outlineOf(
  moves: Moves,
  start: number,
  route: readonly TimedMove[],
): Pick<Sneak, 'seconds' | 'cells' | 'moves' | 'waits' | 'deeds' | 'scenario'> {
  const { grid } = moves.ground
  const steps = route.filter(({ deed }) => !deed)
  return {
    seconds: toSeconds(arrivalOf(route)),
    cells: [start, ...steps.map(({ to }) => to)].map((cell) => cellAt(grid, cell)),
    moves: ['walk', ...steps.map(({ linkId, crouching }) => (linkId ? 'link' : crouching ? 'crouch' : 'walk'))],
    waits: route.flatMap(({ from, departs }, index) => {
      const ready = readyAt(route, index)
      return departs > ready
        ? [{ cell: cellAt(grid, from), at: toSeconds(ready), seconds: toSeconds(departs - ready) }]
        : []
    }),
    deeds: route.flatMap(({ deed, opens, to, departs, arrives }) => {
      const done = deed ?? (opens && { type: 'open' as const, id: opens.id, name: opens.name || opens.id })
      return done
        ? [{ ...done, cell: cellAt(grid, to), at: toSeconds(departs), seconds: toSeconds(arrives - departs) }]
        : []
    }),
    scenario: scenarioOf(moves, start, route),
  }
}
