import { centreOf, distance, type Cell, type Point } from '@shared/grid/cell'
import type { Path } from '@shared/navigation/route'
import type { Session } from '../../session/session'
import { INK } from '../colors'
import type { Pen, Stroke } from '../pen'
import { shiftedAside } from '../route-lanes'

const ARROW_SPACING = 90

/** Point by point along a line, each given with the corner before it. */
function* along(points: Point[], first: number, spacing: number): Generator<[at: Point, from: Point]> {
  let next = first
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]]
    const length = distance(from, to)
    for (; next < length; next += spacing) {
      yield [{ x: from.x + ((to.x - from.x) * next) / length, y: from.y + ((to.y - from.y) * next) / length }, from]
    }
    next -= length
  }
}

export const lengthOf = (points: Point[]): number =>
  points.reduce((sum, point, index) => sum + (index > 0 ? distance(points[index - 1], point) : 0), 0)

export function pointAlong(points: Point[], share: number): Point {
  for (const [at] of along(points, lengthOf(points) * share, Infinity)) return at
  return points[0]
}

/** The stretches of a path that are walked, split where it takes a link. */
function stretchesOf(session: Session, { points, arrivesBy, route }: Path): Point[][] {
  const isRaw = session.app.preferences.showRawRoutes
  const linkEnds = new Set(route.links.map(({ step }) => step + 1))
  const stretches: Point[][] = []
  for (const [index, cell] of (isRaw ? route.cells : points).entries()) {
    if (index === 0 || (isRaw ? linkEnds.has(index) : arrivesBy[index] !== null)) stretches.push([])
    stretches[stretches.length - 1].push(centreOf(cell))
  }
  return stretches
}

/**
 * A route, so many pixels `aside`, with arrows unless it is a plain line. One that falls short is joined by a red dotted
 * line to a cross on the goal.
 */
export function drawPath(
  session: Session,
  pen: Pen,
  path: Path,
  [start, goal]: [Cell, Cell],
  stroke: Stroke,
  aside = 0,
): void {
  if (
    path.route.status === 'complete' &&
    !pen.showsAround(session.app.preferences.showRawRoutes ? path.route.cells : path.points)
  )
    return
  const stretches = stretchesOf(session, path).map((points) => shiftedAside(points, aside / pen.scale))
  for (const [index, points] of stretches.entries()) {
    pen.line(points, stroke)
    if (index > 0)
      pen.line([...stretches[index - 1].slice(-1), points[0]], { color: stroke.color, width: 1, dash: [2, 5] })
    const length = lengthOf(points) * pen.scale
    if (length < ARROW_SPACING / 2 || !stroke.cased) continue
    for (const [at, from] of along(
      points,
      Math.min(length / 3, ARROW_SPACING / 2) / pen.scale,
      ARROW_SPACING / pen.scale,
    )) {
      if (pen.shows(at, 0)) pen.arrowhead(at, from, stroke.color, stroke.width + 3)
    }
  }
  if (path.route.status === 'complete') return
  const end = centreOf(path.points.at(-1) ?? start)
  pen.line([end, centreOf(goal)], { color: INK.fault, width: 2, dash: [3, 4], cased: true })
  pen.circle(end, 3.5).solid(INK.fault)
  pen.cross(path.route.status === 'invalid' ? start : goal, INK.fault)
}
