import { toTicks } from '../../behavior/ticks'
import { centreOf, distance, sameCell, type Cell } from '../../grid/cell'
import { evict } from './walls'
import { profileOf } from '../../model/level'
import type { NpcState } from '../world/state'
import type { Trip } from './state'
import { firstPoint, hasArrived, isOutdated, isWayClear, standingCell } from './trip'
import type { World } from '../world/world'
import type { Router } from '../../navigation/router'

type TripRequest = Pick<Trip, 'owner' | 'wantedProfileId' | 'goal'>
/** A tree node that moves its NPC. An empty profile is the NPC's own. */
export type MovingNode = { index: number; params: { profile: string; pace: number } }

const profileFor = ({ level }: World, npc: NpcState, { params }: MovingNode): string =>
  level.profiles.has(params.profile) ? params.profile : profileOf(level, npc.authored.profileId).id

/** Finds routes as this node would walk them. One who stands where its profile cannot goes on by the one that it has. */
export function routerFor(world: World, npc: NpcState, node: MovingNode): Router {
  const wanted = world.navigator.router({ ...npc.body, profileId: profileFor(world, npc, node) })
  return wanted.grid.isOpen(...standingCell(npc)) ? wanted : world.navigator.router(npc.body)
}

function plan(world: World, npc: NpcState, { owner, wantedProfileId, goal }: TripRequest): Trip {
  const { navigator } = world
  const from = standingCell(npc)
  // One who is halfway up a wall goes on climbing, whatever profile the new action has.
  if (navigator.router({ ...npc.body, profileId: wantedProfileId }).grid.isOpen(...from)) {
    npc.body.profileId = wantedProfileId
    npc.body.walledIn = false
  }
  const path = navigator.path(npc.body, from, goal)
  const isThere = path.points.length === 1 && !npc.transit && distance(npc, centreOf(from)) === 0
  const next = isThere ? 1 : npc.transit ? 0 : firstPoint(world, npc, path)
  return (npc.trip = { owner, wantedProfileId, from, goal, path, next, plannedAt: world.state.tick, checkedAt: -1 })
}

/** Keeps the NPC on its way to the goal for this node. It searches only when the goal is new, or has moved. */
export function goTo(world: World, npc: NpcState, node: MovingNode, goal: Cell, isGoalMoving = false): Trip {
  const { trip, refuge } = npc
  npc.steering.pace = node.params.pace / 100
  if (trip?.owner === node.index) {
    const isRecent = world.state.tick - trip.plannedAt < toTicks(world.level.settings.chaseReplanSeconds)
    if (sameCell(trip.goal, goal) || (isGoalMoving && isRecent)) return trip
  }
  if (refuge && refuge.owner !== node.index) npc.refuge = null
  return plan(world, npc, { owner: node.index, wantedProfileId: profileFor(world, npc, node), goal })
}

/** A short move that is no action's journey, and so leaves the NPC's refuge reserved. */
export function stepTo(world: World, npc: NpcState, owner: number, goal: Cell): Trip {
  const { trip } = npc
  return trip?.owner === owner && sameCell(trip.goal, goal)
    ? trip
    : plan(world, npc, { owner, wantedProfileId: npc.body.profileId, goal })
}

/** The periodic check. It catches an NPC that others have pushed off its path, or off the place where it stopped. */
export function lookAhead(world: World, npc: NpcState, trip: Trip): void {
  const isDue = (world.state.tick - trip.plannedAt) % toTicks(world.level.settings.replanSeconds) === 0
  if (!(isDue || npc.crowd.jostled) || trip.path.points.length === 0) return
  const { points, arrivesBy } = trip.path
  const isAstray = hasArrived(trip)
    ? isDue && !npc.steering.closeInOn && !npc.crowd.jostled && distance(npc, centreOf(points[points.length - 1])) > 0.5
    : !arrivesBy[trip.next] && !isWayClear(world, npc, centreOf(points[trip.next]))
  if (isAstray || (isDue && npc.body.profileId !== trip.wantedProfileId)) plan(world, npc, trip)
}

/** After the map has changed: steps out of whatever has closed on it, and takes the best way that there now is. */
export function reactToMap(world: World, npc: NpcState): void {
  if (npc.authored.speed === 0 || npc.inReserve) return
  const { navigator, level } = world
  const grid = navigator.walls(npc.body)
  const { x, y, trip } = npc
  if (trip) trip.checkedAt = -1
  if (npc.body.walledIn) npc.body.walledIn = !grid.isOpen(Math.floor(x), Math.floor(y))
  if (!npc.body.walledIn && !npc.transit)
    npc.body.walledIn = !evict(grid, npc, profileOf(level, npc.body.profileId).radius)
  const wasMoved = Math.floor(x) !== Math.floor(npc.x) || Math.floor(y) !== Math.floor(npc.y)
  if (trip && (wasMoved || isOutdated(navigator, npc, trip))) plan(world, npc, trip)
}

/** Notes the moment at which an NPC finds that it cannot get on. */
export function setStuck(world: World, npc: NpcState, stuck: boolean): void {
  if (stuck && !npc.body.stuck) world.mark('stuck', npc)
  npc.body.stuck = stuck
}
