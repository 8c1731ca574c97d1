import { cellIndex, centreOf, distance, sameCell } from '../grid/cell'
import { traceLine } from '../grid/trace'
import { byId, profileOf, type Level } from '../model/level'
import { npcTraitsSchema, type PatrolRoute } from '../model/schema'
import type { Navigator } from './navigator'
import type { Path } from './route'
import { finish } from './slices'
import { cellsCovered } from '../model/objects/area'

/** One stretch of a patrol, between two waypoints by their index. */
export interface Leg {
  from: number
  to: number
  path: Path
  /** Walking time and that of opening doors, without the waits. */
  seconds: number
}

/** A patrol route as those with one profile walk it. */
export interface PatrolPlan {
  routeId: string
  profileId: string
  /** The speed that the times are for. */
  speed: number
  legs: Leg[]
  cost: number
  /** Walking and waiting, once round. */
  lapSeconds: number
  isWalkable: boolean
}

export type Patroller = Pick<PatrolPlan, 'profileId' | 'speed'>
const DEFAULT_SPEED = npcTraitsSchema.parse({}).speed

/** The pairs of waypoints that one lap joins, in order. */
export function legEnds({ waypoints, mode }: PatrolRoute): [from: number, to: number][] {
  const outward = waypoints.slice(1).map((_, index): [number, number] => [index, index + 1])
  if (mode === 'once' || outward.length === 0) return outward
  if (mode === 'loop') return [...outward, [waypoints.length - 1, 0]]
  return [...outward, ...outward.toReversed().map(([from, to]): [number, number] => [to, from])]
}

/** For each route, one patroller for each profile among its NPCs; the default profile where it has none. */
export function patrollersByRoute(level: Level): Map<string, Patroller[]> {
  const patrollers = new Map<string, Patroller[]>(Array.from(level.patrolRoutes.keys(), (id) => [id, []]))
  for (const { routeId, profileId, speed } of byId(level.npcs)) {
    const list = patrollers.get(routeId ?? '')
    const { id } = profileOf(level, profileId)
    if (speed > 0 && !list?.some((patroller) => patroller.profileId === id)) list?.push({ profileId: id, speed })
  }
  for (const list of patrollers.values()) {
    if (list.length === 0) list.push({ profileId: profileOf(level).id, speed: DEFAULT_SPEED })
  }
  return patrollers
}

export function walkingSeconds(navigator: Navigator, { points, arrivesBy }: Path, speed: number): number {
  const { level } = navigator
  let seconds = 0
  const latched = new Set<number>()
  for (let index = 1; index < points.length; index++) {
    const link = level.links.get(arrivesBy[index] ?? '')
    if (link) {
      seconds += link.seconds
    } else if (!sameCell(points[index - 1], points[index])) {
      const [from, to] = [centreOf(points[index - 1]), centreOf(points[index])]
      const atFullSpeed = distance(from, to) / speed
      traceLine(from, to, (x, y, share) => {
        seconds += (share * atFullSpeed * 100) / navigator.terrainAt(y * level.width + x).speedPercent
        if (navigator.conditions.latches.has(y * level.width + x)) latched.add(y * level.width + x)
        return true
      })
    }
  }
  for (const door of latched.size > 0 ? level.doors.values() : []) {
    if (!door.open && cellsCovered(door).some((cell) => latched.has(cellIndex(level, cell)))) seconds += door.seconds
  }
  return seconds
}

/** Yields after each leg, so that a worker can turn to a newer edit. */
export function* planPatrolInSlices(
  navigator: Navigator,
  route: PatrolRoute,
  patroller: Patroller,
): Generator<void, PatrolPlan> {
  const legs: Leg[] = []
  for (const [from, to] of legEnds(route)) {
    const path = navigator.path(patroller.profileId, route.waypoints[from].cell, route.waypoints[to].cell)
    legs.push({ from, to, path, seconds: walkingSeconds(navigator, path, patroller.speed) })
    yield
  }
  const firstWait = route.mode === 'once' ? (route.waypoints[0]?.wait ?? 0) : 0
  return {
    routeId: route.id,
    ...patroller,
    legs,
    cost: legs.reduce((sum, leg) => sum + leg.path.route.cost, 0),
    lapSeconds: legs.reduce((sum, leg) => sum + leg.seconds + route.waypoints[leg.to].wait, firstWait),
    isWalkable: legs.every((leg) => leg.path.route.status === 'complete'),
  }
}

export const planPatrol = (navigator: Navigator, route: PatrolRoute, patroller: Patroller): PatrolPlan =>
  finish(planPatrolInSlices(navigator, route, patroller))
