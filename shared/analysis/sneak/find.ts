import { toSeconds, toTicks } from '../../behavior/ticks'
import { cellAt, cellIndex, clampCell } from '../../grid/cell'
import { markerOf } from '../../model/level'
import { asOpenPart } from '../progress'
import { causeOf, furthestRoute } from './dead-end'
import { aimsOf } from './goals'
import { widestMargins, type Mission } from './margins'
import { MissionSearch, routeOf, type DeadEnd, type Stretch } from './mission'
import { Moves } from './moves'
import type { Sneak, SneakLeg } from './result'
import { arrivalOf, outlineOf } from './route'
import type { Scene } from './scene'
import { tightestMoment } from './tightness'

const RETRIES = 64

export interface SneakOptions {
  /** One goal marker, in place of the level's objectives. */
  goalId?: string | null
  /** It also finds the widest margins, which takes several searches more. */
  measures?: boolean
}

/** The legs that were finished, which are all of them if there is no dead end. */
interface Solved {
  stretches: Stretch[]
  legCount: number
  deadEnd: DeadEnd | undefined
}

function* solve({ scene, aims, start }: Mission, margin: number, thorough: boolean): Generator<number, Solved> {
  const search = new MissionSearch(aims, start, { margin, lastLeg: aims.length - 1, retries: RETRIES, thorough })
  const found = yield* search.run(scene)
  const deadEnd = found ? undefined : search.deadEnd
  const legCount = deadEnd?.tried.leg ?? aims.length
  return { stretches: (found ?? deadEnd?.done ?? []).filter(({ leg }) => leg < legCount), legCount, deadEnd }
}

function legsOf({ aims, scene }: Mission, stretches: readonly Stretch[]): SneakLeg[] {
  return aims.map((objective, leg) => {
    const last = stretches.findLast((each) => each.leg === leg)
    const end = last && {
      seconds: toSeconds(arrivalOf(last.route, last.from)),
      cell: cellAt(scene.ground.grid, last.route.at(-1)?.to ?? last.start),
    }
    return { objective, found: last !== undefined, seconds: null, cell: null, ...end, widestMargin: null, setBy: null }
  })
}

function* measured(mission: Mission, sneak: Sneak, solved: Solved): Generator<number, Sneak> {
  // With no route, a narrower margin may still do.
  const mayNarrow =
    sneak.marginSeconds > 0 &&
    (sneak.failure === 'watched' || sneak.failure === 'startSeen' || sneak.failure === 'shut')
  const narrowest = mayNarrow ? yield* solve(mission, 0, false) : solved
  const { stretches, legCount } = narrowest.legCount > solved.legCount ? narrowest : solved
  if (legCount === 0) return sneak
  const { whole, legs } = yield* widestMargins(mission, stretches, legCount)
  return { ...sneak, ...whole, legs: sneak.legs.map((leg, index) => ({ ...leg, ...legs.at(index) })) }
}

/** The unseen route through the level's objectives, by the scene's horizon. */
export function* findSneak(scene: Scene, { goalId = null, measures = false }: SneakOptions): Generator<number, Sneak> {
  const { level, scenario } = scene.lookout.recording
  const margin = toTicks(level.settings.sneakMarginSeconds)
  const nothing: Sneak = {
    found: false,
    failure: null,
    limitSeconds: toSeconds(scene.horizon),
    marginSeconds: toSeconds(margin),
    seconds: 0,
    cells: [],
    moves: [],
    waits: [],
    deeds: [],
    legs: [],
    tightest: null,
    widestMargin: null,
    setBy: null,
    blockers: [],
    obstacles: [],
    hindrance: null,
    scenario: null,
  }
  const startCell = scenario.playerStart ?? markerOf(level, 'player')?.cell
  if (!startCell) return { ...nothing, failure: 'noStart' }
  const aims = aimsOf(level, goalId)
  if (aims.length === 0) return { ...nothing, failure: level.settings.objectives.length > 0 ? 'noTarget' : 'noGoal' }

  const start = cellIndex(level, clampCell(level, startCell))
  const [mission, share] = [{ scene, aims, start }, measures ? 0.3 : 0.9]
  const solved = yield* asOpenPart(0, share, aims.length * 3, solve(mission, margin, true))
  const { stretches, deadEnd } = solved
  const route = deadEnd ? yield* asOpenPart(share, share, 1, furthestRoute(deadEnd, start)) : routeOf(stretches)
  const sneak: Sneak = {
    ...nothing,
    ...outlineOf(new Moves(scene, margin), start, route),
    legs: legsOf(mission, stretches),
    ...(deadEnd
      ? yield* asOpenPart(share, share, 1, causeOf(deadEnd, route))
      : { found: true, tightest: tightestMoment(stretches) }),
    // Someone who is seen where they stand has nothing to play.
    ...(deadEnd?.why === 'start' && deadEnd.done.length === 0 && { scenario: null }),
  }
  return measures ? yield* asOpenPart(share, 1, aims.length * 12, measured(mission, sneak, solved)) : sneak
}
