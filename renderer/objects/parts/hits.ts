import { centreOf, clamp, distance, type Point, type Rect } from '@shared/grid/cell'
import type { ObjectTable } from '@shared/model/level'
import { areaOf, cellsOf, eachObjectIn, type Placed } from '@shared/model/placement'
import type { Session } from '../../session/session'

const GRAB_PIXELS = 8

export type Hit = Placed & {
  /** Which of the object's cells was hit: a waypoint or a link's end. Null for the object as a whole. */
  part: number | null
  /** Only a line of it was hit, so whatever stands there comes first. */
  isOnLine?: boolean
}

export const grabReach = (session: Session): number => GRAB_PIXELS / session.viewport.scale

/** Tells whether what stands at a place is under the point. */
export function nearTo(session: Session, point: Point): (place: Point) => boolean {
  const reach = Math.max(0.5, grabReach(session))
  return ({ x, y }) => Math.abs(x - point.x) <= reach && Math.abs(y - point.y) <= reach
}

function gapToSegment(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const along = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1)
  return distance(point, { x: from.x + along * dx, y: from.y + along * dy })
}

export const isNearLine = (session: Session, point: Point, corners: Point[]): boolean =>
  corners.some(
    (corner, index) => index > 0 && gapToSegment(point, corners[index - 1], corner) <= grabReach(session) * 0.75,
  )

type Picker = (session: Session, point: Point) => Hit[]

/** For a kind whose cells are each dragged alone. */
export const pickParts =
  (table: ObjectTable): Picker =>
  (session, point) => {
    const isNear = nearTo(session, point)
    return eachObjectIn(session.level, table).flatMap((placed) => {
      const part = cellsOf(placed).findIndex((cell) => isNear(centreOf(cell)))
      return part < 0 ? [] : [{ ...placed, part }]
    })
  }

/** For a kind that is dragged as a whole. */
export const pickWhole =
  (table: ObjectTable): Picker =>
  (session, point) =>
    pickParts(table)(session, point).map((hit) => ({ ...hit, part: null }))

const outlineOf = ({ x, y, width, height }: Rect): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
  { x, y },
]

/** For a kind that covers an area, inside which other things must stay within reach. */
export const pickBorder =
  (table: ObjectTable): Picker =>
  (session, point) =>
    eachObjectIn(session.level, table).flatMap((placed) => {
      const area = areaOf(placed)
      return area && isNearLine(session, point, outlineOf(area)) ? [{ ...placed, part: null, isOnLine: true }] : []
    })

export const selectHit = (session: Session, { table, item, part }: Hit): void =>
  session.selection.selectItem(table, item.id, table === 'patrolRoutes' ? part : null)
