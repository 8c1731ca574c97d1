import { centreOf, clamp, distance, rectBetween, rectHolds, type Cell, type Point } from '@shared/grid/cell'
import { tableOf, type ObjectTable } from '@shared/model/level'
import { cellsOf, type MapObject, type Placed } from '@shared/model/placement'
import { currentLevel } from '../session/stores/document'
import { selectionHandles, type Handle } from '../editing/handles'
import { isEditable } from '../session/stores/layers'
import { liveStore } from '../session/stores/live'
import { selectItem } from '../session/stores/selection'
import { viewport } from '../session/stores/viewport'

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

const grabReach = (): number => GRAB_PIXELS / viewport().scale

function gapToSegment(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const along = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1)
  return distance(point, { x: from.x + along * dx, y: from.y + along * dy })
}

const isNearLine = (point: Point, corners: Point[]): boolean =>
  corners.some((corner, index) => index > 0 && gapToSegment(point, corners[index - 1], corner) <= grabReach() * 0.75)

export const handleAt = (point: Point): Handle | undefined =>
  selectionHandles().find((handle) => distance(handle, point) <= grabReach())

export function legAt(point: Point): LegHit | undefined {
  if (!isEditable('patrolRoutes')) return undefined
  for (const { routeId, legs } of liveStore.getState().plans.values()) {
    const leg = legs.find(({ path }) => isNearLine(point, path.points.map(centreOf)))
    const route = currentLevel().patrolRoutes.get(routeId)
    if (leg && route)
      return { routeId, index: route.mode === 'backAndForth' ? Math.max(leg.from, leg.to) : leg.from + 1 }
  }
  return undefined
}

function isOnBorder(point: Point, corners: Cell[]): boolean {
  const { x, y, width, height } = rectBetween(corners[0], corners[1])
  const [right, bottom] = [x + width, y + height]
  return isNearLine(point, [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
    { x, y },
  ])
}

/** The smallest zone that holds the cell. */
export function zoneAt(cell: Cell): Hit | undefined {
  const zones = isEditable('zones') ? [...currentLevel().zones.values()] : []
  const [item] = zones
    .filter((zone) => rectHolds({ ...zone, x: zone.cell[0], y: zone.cell[1] }, cell))
    .sort((a, b) => a.width * a.height - b.width * b.height)
  return item && { table: 'zones', item, part: null }
}

/** Everything under the point, topmost first. */
export function hitsAt(point: Point): Hit[] {
  const level = currentLevel()
  const reach = Math.max(0.5, grabReach())
  const { frame, playback } = liveStore.getState()
  const isNear = ({ x, y }: Point): boolean => Math.abs(x - point.x) <= reach && Math.abs(y - point.y) <= reach
  const walkers = new Set(playback ? frame?.npcs.filter(isNear).map((npc) => npc.id) : [])
  const hits: Hit[] = []
  for (const table of STACK.filter(isEditable)) {
    for (const item of tableOf(level, table).values() as Iterable<MapObject>) {
      const part = cellsOf({ table, item }).findIndex((cell) => isNear(centreOf(cell)))
      const hasParts = table === 'patrolRoutes' || table === 'links'
      if (part >= 0 || (table === 'npcs' && walkers.has(item.id)))
        hits.push({ table, item, part: hasParts ? part : null })
    }
  }
  const route = hits.some(({ table }) => table === 'patrolRoutes')
    ? undefined
    : level.patrolRoutes.get(legAt(point)?.routeId ?? '')
  if (route) hits.push({ table: 'patrolRoutes', item: route, part: null })
  for (const item of isEditable('zones') ? level.zones.values() : []) {
    if (isOnBorder(point, cellsOf({ table: 'zones', item }))) hits.push({ table: 'zones', item, part: null })
  }
  return hits
}

export const selectHit = ({ table, item, part }: Hit): void =>
  selectItem(table, item.id, table === 'patrolRoutes' ? part : null)
