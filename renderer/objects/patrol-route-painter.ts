import { centreOf, type Cell } from '@shared/grid/cell'
import type { PatrolRoute } from '@shared/model/schema'
import type { Leg, PatrolPlan } from '@shared/navigation/patrol'
import { t } from '../session/language'
import type { Session } from '../session/session'
import { INK } from '../canvas/colors'
import { STATES } from '@shared/model/trees/states'
import type { Painter } from '../canvas/painter'
import { drawThreads } from '../canvas/threads'
import { MOST_DETAILED, shortName, type Pen } from '../canvas/pen'
import { drawPath, lengthOf, pointAlong } from '../canvas/painters/paths'
import { lanesOf } from '../canvas/route-lanes'
import type { Ref } from '../session/stores/selection'

const { color: COLOR } = STATES.patrol
const LIT_COLOR = '#d6efff'
/** Routes that run together lie side by side, this many pixels apart, each in its own shade of a patrol's colour. */
const LANE_PIXELS = 5
const LANE_COLORS = [COLOR, '#9d9cff', '#5fe0e0']
/** While one route is selected, the others recede. */
const [USUAL_OPACITY, RECEDED_OPACITY] = [0.85, 0.45]
/** So that a crowd stands out from its routes. */
const FAINT_OPACITY = 0.4
const FAINT_COLOR = COLOR + Math.round(255 * FAINT_OPACITY).toString(16)
/** Among more routes than this, and below so many pixels a cell, one that is not selected is a plain line. */
const [FEW_ROUTES, DETAIL_FROM] = [12, 6]
/** Below so many pixels a cell, the waypoints of a route that is not selected are dots. */
const NUMBERED_FROM = 14
const LEAST_LABELLED_LEG = 90
/** Shares of a leg's length, tried in turn. */
const LABEL_PLACES = [0.5, 0.33, 0.67]

const showsDetail = (session: Session, pen: Pen): boolean =>
  pen.scale >= DETAIL_FROM || session.level.patrolRoutes.size <= FEW_ROUTES
/** Among very many, a selected route differs from the rest only by its colour. */
const showsLitDetail = ({ selection }: Session, pen: Pen): boolean =>
  pen.scale >= NUMBERED_FROM || selection.state.items.length <= MOST_DETAILED
const tenths = (seconds: number): string => seconds.toFixed(1)

function drawWaypoints(session: Session, pen: Pen, route: PatrolRoute, isLit: boolean, color: string): void {
  const chosen = session.selection.sole('patrolRoutes') === route ? session.selection.state.waypoint : null
  const isDetailed = (isLit && showsLitDetail(session, pen)) || pen.scale >= NUMBERED_FROM
  const radius = isDetailed ? Math.min(11, pen.sized(0.36, 7)) : 2.5
  route.waypoints.forEach(({ cell, facing, wait }, index) => {
    const centre = centreOf(cell)
    if (!pen.shows(centre)) return
    if (!isDetailed && showsDetail(session, pen)) return pen.circle(centre, radius + 1).solid(isLit ? LIT_COLOR : color)
    if (!isDetailed) return pen.circle(centre, radius).fill(isLit ? LIT_COLOR : FAINT_COLOR)
    if (facing !== null)
      pen
        .shape(centre, facing, radius, [
          [1.9, 0],
          [0.7, 0.65],
          [0.7, -0.65],
        ])
        .solid(color)
    if (wait > 0) pen.circle(centre, radius + 2.5).stroke({ color, width: 1.25 })
    pen.circle(centre, radius).fill(index === chosen ? INK.selection : INK.dark)
    pen.stroke({ color: isLit ? LIT_COLOR : color, width: 1.75 })
    pen.text(centre, String(index + 1), radius * 1.2, index === chosen ? INK.dark : LIT_COLOR)
  })
}

/** Whether a leg goes back over an earlier one at the same cost, and so has nothing to add. */
const retraces = ({ legs }: PatrolPlan, { from, to, path: { route } }: Leg): boolean =>
  to < from &&
  route.status === 'complete' &&
  legs.some((other) => other.from === to && other.to === from && other.path.route.cost === route.cost)

interface Drawn {
  plan: PatrolPlan
  route: PatrolRoute
  isLit: boolean
  lane: number
}

/** One waypoint in a wall breaks up to four legs, so until the route is looked at it gets one label, at the first break. */
function labelBreak(pen: Pen, { plan, route }: Drawn): void {
  const ends = plan.legs.flatMap(({ path, to }) =>
    path.route.status === 'complete' ? [] : centreOf(route.waypoints[to].cell),
  )
  pen.label(ends, t('canvas.brokenLap', { name: shortName(route.name) }), {
    color: INK.fault,
    offset: 22,
    insists: true,
  })
}

/** For a route that is selected or pointed at: its figures, and how each leg fails. */
function labelRoute({ app }: Session, pen: Pen, { plan, route }: Drawn): void {
  const { showLabels, showCosts, showTimes } = app.preferences
  const figures = (cost: number, time: string): string[] =>
    [showCosts && t('canvas.cost', { cost }), showTimes && time].filter((part) => part !== false)
  const [waypoints, name] = [route.waypoints.map(({ cell }) => centreOf(cell)), shortName(route.name)]
  const lap = [
    ...(showLabels ? [name] : []),
    ...figures(plan.cost, t('canvas.lap', { seconds: tenths(plan.lapSeconds) })),
  ]
  if (plan.legs.length === 0) return
  if (plan.isWalkable) pen.label(waypoints, lap.join(' · '), { color: LIT_COLOR, offset: 22, insists: true })
  for (const leg of plan.legs.filter((each) => !retraces(plan, each))) {
    const [{ status, cost }, points] = [leg.path.route, leg.path.points.map(centreOf)]
    if (status !== 'complete') {
      pen.label(waypoints[leg.to], t(`status.${status}`), { color: INK.fault, offset: -20, insists: true })
    } else if (lengthOf(points) * pen.scale >= LEAST_LABELLED_LEG) {
      const text = figures(cost, t('canvas.seconds', { seconds: tenths(leg.seconds) })).join(' · ')
      pen.label(
        LABEL_PLACES.map((share) => pointAlong(points, share)),
        text,
        { color: LIT_COLOR },
      )
    }
  }
}

const routeIdOf = ({ level }: Session, { table, id }: Ref): string | null | undefined =>
  table === 'npcs' ? level.npcs.get(id)?.routeId : table === 'patrolRoutes' ? id : null

/** Lanes are found for all routes at once, whenever one has changed. */
const MOST_LANED = 1000
const knownLanes = new WeakMap<object, number[]>()

function drawnPlans(session: Session, pen: Pen): Drawn[] {
  const [{ plans }, lit] = [
    session.live.state,
    new Set(session.selection.state.items.map((ref) => routeIdOf(session, ref))),
  ]
  if (showsDetail(session, pen) && plans.size <= MOST_LANED && !knownLanes.has(plans))
    knownLanes.set(plans, lanesOf([...plans.values()]))
  const lanes = showsDetail(session, pen) ? knownLanes.get(plans) : undefined
  return [...plans.values()].flatMap((plan, index) => {
    const route = session.level.patrolRoutes.get(plan.routeId)
    // A plan can be a moment behind its route.
    const isCurrent = route && plan.legs.every(({ from, to }) => Math.max(from, to) < route.waypoints.length)
    return isCurrent ? [{ plan, route, isLit: lit.has(route.id), lane: lanes?.[index] ?? 0 }] : []
  })
}

const colorOf = (lane = 0): string => LANE_COLORS[(lane + 2 * LANE_COLORS.length) % LANE_COLORS.length]

function drawLegs(session: Session, pen: Pen, { plan, route, isLit, lane }: Drawn): void {
  const isBold = isLit && showsLitDetail(session, pen)
  const isDetailed = isBold || showsDetail(session, pen)
  const stroke = {
    color: isLit ? LIT_COLOR : isDetailed ? colorOf(lane) : FAINT_COLOR,
    width: isBold ? 2.5 : isDetailed ? 1.5 : 1,
    cased: isDetailed,
  }
  for (const { path, from, to } of plan.legs)
    drawPath(session, pen, path, [route.waypoints[from].cell, route.waypoints[to].cell], stroke, lane * LANE_PIXELS)
}

/** Of very many routes seen from afar, draws the ordinary ones as bare threads, and gives back the rest. */
function withoutThreads(session: Session, pen: Pen, plans: Drawn[]): Drawn[] {
  if (plans.length <= MOST_DETAILED || showsDetail(session, pen)) return plans
  const [rest, faint, lit]: [Drawn[], Cell[][], Cell[][]] = [[], [], []]
  const { showRawRoutes } = session.app.preferences
  for (const drawn of plans) {
    const { legs, isWalkable } = drawn.plan
    const isOrdinary = isWalkable && legs.length > 0 && legs.every(({ path }) => path.route.links.length === 0)
    if (!isOrdinary || (drawn.isLit && showsLitDetail(session, pen))) rest.push(drawn)
    else for (const { path } of legs) (drawn.isLit ? lit : faint).push(showRawRoutes ? path.route.cells : path.points)
  }
  drawThreads(pen, faint, COLOR, FAINT_OPACITY)
  drawThreads(pen, lit, LIT_COLOR, USUAL_OPACITY)
  return rest
}

export const paintPatrols: Painter = (session, pen) => {
  const all = drawnPlans(session, pen)
  const plans = withoutThreads(session, pen, all).toSorted((a, b) => Number(a.isLit) - Number(b.isLit))
  const lit = new Set(session.selection.state.items.map((ref) => routeIdOf(session, ref)))
  const dimmed = !showsDetail(session, pen) ? 1 : plans.some(({ isLit }) => isLit) ? RECEDED_OPACITY : USUAL_OPACITY
  for (const drawn of plans) {
    pen.context.globalAlpha = drawn.isLit || !drawn.plan.isWalkable ? 1 : dimmed
    drawLegs(session, pen, drawn)
  }
  pen.context.globalAlpha = 1
  const lanes = new Map(plans.map(({ route, lane }) => [route, lane]))
  const threaded = new Set(all.map(({ route }) => route).filter((route) => !lanes.has(route)))
  for (const route of session.level.patrolRoutes.values())
    if (!threaded.has(route)) drawWaypoints(session, pen, route, lit.has(route.id), colorOf(lanes.get(route)))
  // An NPC that is being watched or asked about needs the room round it.
  const isWatched = session.selection.sole('npcs') && (session.live.isInPlay || session.app.state.showsWhy)
  for (const drawn of plans) {
    const withFigures = drawn.isLit && !isWatched && showsLitDetail(session, pen)
    if (withFigures) labelRoute(session, pen, drawn)
    if (!drawn.plan.isWalkable) labelBreak(pen, drawn)
  }
}

/** The route under the pointer, or that of the NPC under it, with its figures. */
export const paintPointedRoute: Painter = (session, pen) => {
  const { pointed } = session.pointer.state
  const id = pointed && session.layers.isShown('patrolRoutes') && routeIdOf(session, pointed)
  for (const drawn of id ? drawnPlans(session, pen) : []) {
    if (drawn.route.id !== id || drawn.isLit || (session.app.state.showsWhy && session.selection.sole('npcs'))) continue
    pen.context.globalAlpha = 0.4
    drawLegs(session, pen, { ...drawn, isLit: true })
    pen.context.globalAlpha = 1
    labelRoute(session, pen, drawn)
  }
}
