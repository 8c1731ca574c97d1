import { TICKS_PER_SECOND, toTicks } from '../../behavior/ticks'
import { cellIndex, cellOf, centreOf, distance, EPSILON, sameCell, type Cell, type Point } from '../../grid/cell'
import { profileOf } from '../../model/level'
import { isLineClear } from '../../navigation/clearance'
import type { Navigator } from '../../navigation/navigator'
import type { Path } from '../../navigation/route'
import type { Agent, Trip } from './state'
import type { World } from '../world/world'

export const hasArrived = (trip: Trip): boolean => trip.next >= trip.path.points.length

export const remainingPoints = ({ x, y, trip }: Agent): Point[] =>
  trip && !hasArrived(trip) ? [{ x, y }, ...trip.path.points.slice(trip.next).map(centreOf)] : []

/** How far an agent at this speed goes in one tick, which the terrain under it at the start of the tick decides. */
export const strideAt = (navigator: Navigator, place: Point, speed: number): number =>
  (speed * navigator.terrainAt(cellIndex(navigator.level, cellOf(place))).speedPercent) / (100 * TICKS_PER_SECOND)

/** Whether the body can go straight toward the point, as far ahead as the level has it look. */
export function isWayClear({ level, navigator }: World, from: Agent, to: Point): boolean {
  const share = level.settings.lookAheadCells / distance(from, to)
  const end = share < 1 ? { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share } : to
  return isLineClear(navigator.router(from.body).grid, from, end, profileOf(level, from.body.profileId).radius)
}

/** The point of a new path to head for. An agent that is off its cell's centre goes there only if it must. */
export function firstPoint(world: World, agent: Agent, { points, arrivesBy }: Path): number {
  return points.length > 1 && !arrivesBy[1] && isWayClear(world, agent, centreOf(points[1])) ? 1 : 0
}

/** The cell from which a new path starts. */
export const standingCell = (agent: Agent): Cell => agent.transit?.to ?? cellOf(agent)

/** Whether a change to the map bears on this trip. A way that is shorter from here is shorter from its start too. */
export function isOutdated(navigator: Navigator, { body }: Agent, { from, goal, path }: Trip): boolean {
  const { points, arrivesBy, route } = navigator.path(body, from, goal)
  return (
    route.status !== path.route.status ||
    route.cost !== path.route.cost ||
    points.length !== path.points.length ||
    points.some((point, index) => !sameCell(point, path.points[index]) || arrivesBy[index] !== path.arrivesBy[index])
  )
}

/** Where one stride along the trip ends, and which point is then ahead. It stops at the mouth of a link. */
export function strideAlong(
  from: Point,
  { path, next }: { path: Pick<Path, 'points' | 'arrivesBy'>; next: number },
  stride: number,
): Point & { next: number } {
  let { x, y } = from
  for (; next < path.points.length && !path.arrivesBy[next]; next++) {
    const dx = path.points[next][0] + 0.5 - x
    const dy = path.points[next][1] + 0.5 - y
    const gap = Math.sqrt(dx * dx + dy * dy)
    if (gap > stride + EPSILON) return { x: x + (dx * stride) / gap, y: y + (dy * stride) / gap, next }
    x = path.points[next][0] + 0.5
    y = path.points[next][1] + 0.5
    stride = Math.max(0, stride - gap)
  }
  return { x, y, next }
}

export function enterLink(world: World, agent: Agent, linkId: string, to: Cell): void {
  const ticks = toTicks(world.level.links.get(linkId)?.seconds ?? 0)
  agent.transit = { linkId, to, endsAt: world.state.tick + Math.max(1, ticks) }
}

/** Enters the link that the trip takes next, if it does. */
export function takeLinkAhead(world: World, agent: Agent): void {
  const { trip } = agent
  const linkId = trip?.path.arrivesBy[trip.next]
  if (trip && linkId) enterLink(world, agent, linkId, trip.path.points[trip.next])
}

export function leaveLink(agent: Agent, { to }: { to: Cell }): void {
  const { trip } = agent
  Object.assign(agent, centreOf(to))
  agent.transit = null
  if (trip && !hasArrived(trip) && sameCell(trip.path.points[trip.next], to)) trip.next++
}
