import { toSeconds, toTicks } from '../../behavior/ticks'
import { cellAt, cellIndex, clampCell, isOnMap, octile } from '../../grid/cell'
import { markerOf } from '../../model/level'
import { asPart } from '../progress'
import type { Ground } from '../watch/ground'
import type { Lookout } from '../watch/lookout'
import { blockerAt, watchersAlong, watchersOfStart } from './blockers'
import { ticksToGoals, UNREACHABLE, wayToGoal } from './distances'
import { Moves, type TimedMove } from './moves'
import { replay, waryMoves, type Slip } from './replay'
import type { Sneak } from './result'
import { arrivalOf, gatherWaits, outlineOf, scenarioOf, tightestMoment } from './route'
import { SneakSearch } from './search'

interface Errand {
  start: number
  goals: number[]
  ticksToGoal: Int32Array
}

/** A route as far as it held in the replay. */
interface Attempt {
  route: TimedMove[]
  end: number
  /** Whether the search, before the replay, got to a goal. */
  aimedAtGoal: boolean
  slip: Slip | null
}

function* attempt(moves: Moves, { start, goals, ticksToGoal }: Errand): Generator<number, Attempt | null> {
  const { grid, navigator } = moves.ground
  const goalCells = goals.map((goal) => cellAt(grid, goal))
  const asTheCrowFlies = (cell: number): number => {
    const [x, y] = cellAt(grid, cell)
    return goalCells.reduce((least, goal) => Math.min(least, octile(goal[0] - x, goal[1] - y)), Infinity)
  }
  const remoteness = ticksToGoal[start] === UNREACHABLE ? asTheCrowFlies : (cell: number) => ticksToGoal[cell]
  const found = yield* asPart(0, 0.7, new SneakSearch(moves, ticksToGoal).run(start, remoteness))
  if (!found) return null
  const planned = gatherWaits(moves, found)
  const slip = yield* asPart(0.7, 1, replay(moves, navigator.level, scenarioOf(moves, start, planned), planned))
  const route = slip ? planned.filter(({ arrives }) => arrives < slip.tick) : planned
  return { route, end: route.at(-1)?.to ?? start, aimedAtGoal: ticksToGoal[planned.at(-1)?.to ?? start] === 0, slip }
}

function explain(moves: Moves, { start, ticksToGoal }: Errand, tried: Attempt): Pick<Sneak, 'failure' | 'blockers'> {
  const { route, slip, end, aimedAtGoal } = tried
  if (aimedAtGoal) {
    return { failure: 'unconfirmed', blockers: slip && slip.npc >= 0 ? [blockerAt(moves, slip.npc, slip.tick)] : [] }
  }
  if (ticksToGoal[start] === UNREACHABLE) return { failure: 'cutOff', blockers: [] }
  if (ticksToGoal[start] > moves.horizon) return { failure: 'tooFar', blockers: [] }
  const way = wayToGoal(moves, ticksToGoal, start)
  let blockers = watchersAlong(moves, wayToGoal(moves, ticksToGoal, end), 'first', arrivalOf(route))
  // With nobody ahead, the time was lost on the way here.
  if (blockers.length === 0) blockers = watchersAlong(moves, way, 'all')
  if (blockers.length > 0) return { failure: 'watched', blockers }
  return { failure: way.some((move) => moves.courseOf(move).shut.length > 0) ? 'shut' : 'tooFar', blockers }
}

/** The earliest unseen arrival at a goal marker, by tick `horizon`. The recording must run on for the margin. */
export function* findSneak(
  lookout: Lookout,
  ground: Ground,
  horizon: number,
  goalId: string | null = null,
): Generator<number, Sneak> {
  const { level, scenario } = lookout.recording
  const margin = toTicks(level.settings.sneakMarginSeconds)
  const nothing: Sneak = {
    found: false,
    failure: null,
    limitSeconds: toSeconds(horizon),
    marginSeconds: toSeconds(margin),
    seconds: 0,
    cells: [],
    moves: [],
    waits: [],
    tightest: null,
    blockers: [],
    scenario: null,
    inputs: [],
  }
  const startCell = scenario.playerStart ?? markerOf(level, 'player')?.cell
  if (!startCell) return { ...nothing, failure: 'noStart' }
  const goals = [...level.markers.values()]
    .filter(({ id, role, cell }) => role === 'goal' && (goalId === null || id === goalId) && isOnMap(level, cell))
    .map(({ cell }) => cellIndex(level, cell))
  if (goals.length === 0) return { ...nothing, failure: 'noGoal' }

  const start = cellIndex(level, clampCell(level, startCell))
  const moves = new Moves(lookout, ground, margin, horizon)
  const errand = { start, goals, ticksToGoal: yield* asPart(0, 0.1, ticksToGoals(moves, goals)) }
  let tried = yield* asPart(0.1, 0.9, attempt(moves, errand))
  if (!tried) {
    const blockers = watchersOfStart(moves, start)
    const failure = blockers.length > 0 ? 'startSeen' : 'cutOff'
    return { ...nothing, cells: [cellAt(level, start)], moves: ['walk'], failure, blockers }
  }
  const wary = tried.aimedAtGoal && tried.slip ? waryMoves(moves) : undefined
  const again = wary && (yield* asPart(0.9, 1, attempt(wary, errand)))
  if (again?.aimedAtGoal && !again.slip) tried = again

  const outline = { ...nothing, ...outlineOf(moves, start, tried.route) }
  if (!tried.aimedAtGoal || tried.slip) return { ...outline, ...explain(moves, errand, tried) }
  return { ...outline, found: true, tightest: tightestMoment(moves, start, tried.route) }
}
