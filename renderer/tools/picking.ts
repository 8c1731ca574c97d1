import { centreOf, clamp, distance, rectBetween, rectHolds, type Cell, type Point } from '@shared/grid/cell'
import { tableOf, type ObjectTable } from '@shared/model/level'
import { cellsOf, type MapObject, type Placed } from '@shared/model/placement'
import { selectionHandles, type Handle } from '../editing/handles'
import type { Session } from '../session/session'

/** From the top of the drawing down. */
const STACK: ObjectTable[] = ['markers', 'npcs', 'coverPoints', 'patrolRoutes', 'links', 'doors']
const GRAB_PIXELS = 8

export interface Hit extends Placed {
  /** Which of the object's cells was hit: a waypoint or a link's end. Null for the object as a whole. */
  part: number | null
}

/** A place on a patrol route between waypoints. A waypoint added there takes this index. */
export interface LegHit {
  routeId: string
  index: number
}

const grabReach = (session: Session): number => GRAB_PIXELS / session.viewport.scale

function gapToSegment(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const along = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1)
  return distance(point, { x: from.x + along * dx, y: from.y + along * dy })
}

const isNearLine = (session: Session, point: Point, corners: Point[]): boolean =>
  corners.some(
    (corner, index) => index > 0 && gapToSegment(point, corners[index - 1], corner) <= grabReach(session) * 0.75,
  )

export const handleAt = (session: Session, point: Point): Handle | undefined =>
  selectionHandles(session).find((handle) => distance(handle, point) <= grabReach(session))

export function legAt(session: Session, point: Point): LegHit | undefined {
  if (!session.layers.isEditable('patrolRoutes')) return undefined
  for (const { routeId, legs } of session.live.state.plans.values()) {
    const leg = legs.find(({ path }) => isNearLine(session, point, path.points.map(centreOf)))
    const route = session.level.patrolRoutes.get(routeId)
    if (leg && route)
      return { routeId, index: route.mode === 'backAndForth' ? Math.max(leg.from, leg.to) : leg.from + 1 }
  }
  return undefined
}

function isOnBorder(session: Session, point: Point, corners: Cell[]): boolean {
  const { x, y, width, height } = rectBetween(corners[0], corners[1])
  const [right, bottom] = [x + width, y + height]
  return isNearLine(session, point, [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
    { x, y },
  ])
}

/** The smallest zone that holds the cell. */
export function zoneAt(session: Session, cell: Cell): Hit | undefined {
  const zones = session.layers.isEditable('zones') ? [...session.level.zones.values()] : []
  const [item] = zones
    .filter((zone) => rectHolds({ ...zone, x: zone.cell[0], y: zone.cell[1] }, cell))
    .sort((a, b) => a.width * a.height - b.width * b.height)
  return item && { table: 'zones', item, part: null }
}

/** Everything under the point, topmost first. */
export function hitsAt(session: Session, point: Point): Hit[] {
  const level = session.level
  const reach = Math.max(0.5, grabReach(session))
  const { frame, playback } = session.live.state
  const isNear = ({ x, y }: Point): boolean => Math.abs(x - point.x) <= reach && Math.abs(y - point.y) <= reach
  const walkers = new Set(playback ? frame?.npcs.filter(isNear).map((npc) => npc.id) : [])
  const hits: Hit[] = []
  for (const table of STACK.filter((table) => session.layers.isEditable(table))) {
    for (const item of tableOf(level, table).values() as Iterable<MapObject>) {
      const part = cellsOf({ table, item }).findIndex((cell) => isNear(centreOf(cell)))
      const hasParts = table === 'patrolRoutes' || table === 'links'
      if (part >= 0 || (table === 'npcs' && walkers.has(item.id)))
        hits.push({ table, item, part: hasParts ? part : null })
    }
  }
  const route = hits.some(({ table }) => table === 'patrolRoutes')
    ? undefined
    : level.patrolRoutes.get(legAt(session, point)?.routeId ?? '')
  if (route) hits.push({ table: 'patrolRoutes', item: route, part: null })
  for (const item of session.layers.isEditable('zones') ? level.zones.values() : []) {
    if (isOnBorder(session, point, cellsOf({ table: 'zones', item }))) hits.push({ table: 'zones', item, part: null })
  }
  return hits
}

export const selectHit = (session: Session, { table, item, part }: Hit): void =>
  session.selection.selectItem(table, item.id, table === 'patrolRoutes' ? part : null)
