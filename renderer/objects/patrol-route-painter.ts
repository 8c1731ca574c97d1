import { centreOf } from '@shared/grid/cell'
import type { PatrolRoute } from '@shared/model/schema'
import type { Leg, PatrolPlan } from '@shared/navigation/patrol'
import { t } from '../session/language'
import type { Session } from '../session/session'
import { INK } from '../canvas/colors'
import { STATES } from '@shared/model/trees/states'
import type { Painter } from '../canvas/painter'
import { shortName, type Pen } from '../canvas/pen'
import { drawPath, lengthOf, pointAlong } from '../canvas/painters/paths'

const { color: COLOR } = STATES.patrol
const LIT_COLOR = '#b5e3ff'
/** So that a crowd stands out from its routes. */
const FAINT_COLOR = `${COLOR}66`
/** Among more routes than this, and below so many pixels a cell, one that is not selected is a plain line. */
const [FEW_ROUTES, DETAIL_FROM] = [12, 6]
const LEAST_LABELLED_LEG = 90
/** Shares of a leg's length, tried in turn. */
const LABEL_PLACES = [0.5, 0.33, 0.67]
/** When the whole level is smaller than this many pixels across, labels would bury it. */
const LEAST_LABELLED_MAP = 300

const MOST_RESERVED = 300

const showsDetail = (session: Session, pen: Pen): boolean =>
  pen.scale >= DETAIL_FROM || session.level.patrolRoutes.size <= FEW_ROUTES
const tenths = (seconds: number): string => seconds.toFixed(1)

function drawWaypoints(session: Session, pen: Pen, route: PatrolRoute, isLit: boolean): void {
  const chosen = session.selection.sole('patrolRoutes') === route ? session.selection.state.waypoint : null
  const isDetailed = isLit || showsDetail(session, pen)
  const radius = isDetailed ? Math.min(11, pen.sized(0.36, 7)) : 2.5
  route.waypoints.forEach(({ cell, facing, wait }, index) => {
    const centre = centreOf(cell)
    if (!pen.shows(centre)) return
    if (!isDetailed) return pen.circle(centre, radius).fill(FAINT_COLOR)
    if (facing !== null)
      pen
        .shape(centre, facing, radius, [
          [1.9, 0],
          [0.7, 0.65],
          [0.7, -0.65],
        ])
        .solid(COLOR)
    if (wait > 0) pen.circle(centre, radius + 2.5).stroke({ color: COLOR, width: 1.25 })
    pen.circle(centre, radius).fill(index === chosen ? INK.selection : INK.dark)
    pen.stroke({ color: isLit ? LIT_COLOR : COLOR, width: 1.75 })
    pen.text(centre, String(index + 1), radius * 1.2, index === chosen ? INK.dark : LIT_COLOR)
  })
}

function labelLeg(pen: Pen, route: PatrolRoute, { path, seconds, to }: Leg): void {
  const points = path.points.map(centreOf)
  if (path.route.status !== 'complete') {
    pen.label(centreOf(route.waypoints[to].cell), t(`status.${path.route.status}`), {
      color: INK.fault,
      offset: -20,
      insists: true,
    })
  } else if (lengthOf(points) * pen.scale >= LEAST_LABELLED_LEG) {
    const text = t('canvas.leg', { cost: path.route.cost, seconds: tenths(seconds) })
    LABEL_PLACES.some((share) => pen.label(pointAlong(points, share), text, { color: LIT_COLOR }))
  }
}

/** Whether a leg goes back over an earlier one at the same cost, and so has nothing to add. */
const retraces = ({ legs }: PatrolPlan, { from, to, path: { route } }: Leg): boolean =>
  to < from &&
  route.status === 'complete' &&
  legs.some((other) => other.from === to && other.to === from && other.path.route.cost === route.cost)

function labelLap(pen: Pen, route: PatrolRoute, { cost, lapSeconds, isWalkable, legs }: PatrolPlan): void {
  if (legs.length === 0) return
  const text = isWalkable
    ? t('canvas.lap', { name: shortName(route.name), cost, seconds: tenths(lapSeconds) })
    : t('canvas.brokenLap', { name: shortName(route.name) })
  const color = isWalkable ? LIT_COLOR : INK.fault
  route.waypoints.some(({ cell }) => [22, -22].some((offset) => pen.label(centreOf(cell), text, { color, offset })))
}

function reserveObjects(session: Session, pen: Pen, routes: PatrolRoute[]): void {
  const { npcs, coverPoints, markers, doors } = session.level
  const objects = [
    ...routes.flatMap((route) => route.waypoints),
    ...npcs.values(),
    ...coverPoints.values(),
    ...markers.values(),
    ...doors.values(),
  ]
  if (objects.length > MOST_RESERVED) return
  for (const { cell } of objects) pen.reserve(centreOf(cell), 18)
  // An NPC's name stands above it.
  for (const { cell, name } of npcs.values()) pen.reserve(centreOf(cell), shortName(name).length * 6, 16, -22)
}

export const paintPatrols: Painter = (session, pen) => {
  const { patrolRoutes, npcs } = session.level
  const lit = new Set(
    session.selection.state.items.map(({ table, id }) =>
      table === 'npcs' ? npcs.get(id)?.routeId : table === 'patrolRoutes' && id,
    ),
  )
  const plans = [...session.live.state.plans.values()].flatMap((plan) => {
    const route = patrolRoutes.get(plan.routeId)
    // A plan can be a moment behind its route.
    const isCurrent = route && plan.legs.every(({ from, to }) => Math.max(from, to) < route.waypoints.length)
    return isCurrent ? [{ plan, route, isLit: lit.has(route.id) }] : []
  })
  for (const { plan, route, isLit } of plans) {
    const isDetailed = isLit || showsDetail(session, pen)
    const stroke = {
      color: isLit ? LIT_COLOR : isDetailed ? COLOR : FAINT_COLOR,
      width: isLit ? 2.5 : isDetailed ? 1.75 : 1,
      cased: isDetailed,
    }
    for (const { path, from, to } of plan.legs)
      drawPath(session, pen, path, [route.waypoints[from].cell, route.waypoints[to].cell], stroke)
  }
  for (const route of patrolRoutes.values()) drawWaypoints(session, pen, route, lit.has(route.id))
  const { width, height } = session.level
  const hasRoom = Math.max(width, height) * pen.scale >= LEAST_LABELLED_MAP && showsDetail(session, pen)
  const labelled = plans.filter(
    ({ isLit, plan }) =>
      isLit || !plan.isWalkable || (session.app.preferences.showLabels && hasRoom && !session.live.isInPlay),
  )
  labelled.sort((a, b) => Number(b.isLit) - Number(a.isLit))
  if (labelled.length > 0)
    reserveObjects(
      session,
      pen,
      labelled.map(({ route }) => route),
    )
  for (const { plan, route } of labelled) labelLap(pen, route, plan)
  for (const { plan, route } of labelled) {
    for (const leg of plan.legs) if (!retraces(plan, leg)) labelLeg(pen, route, leg)
  }
}
