import type { FlatNode } from '../../behavior/flat-tree'
import { toTicks } from '../../behavior/ticks'
import { centreOf, distance, sameCell, type Cell } from '../../grid/cell'
import { evict } from './walls'
import { profileOf } from '../../model/level'
import type { NpcState, Trip } from '../world/state'
import { firstPoint, hasArrived, isOutdated, isWayClear, standingCell } from './trip'
import type { World } from '../world/world'

type Errand = Pick<Trip, 'owner' | 'wantedProfileId' | 'goal'>

export const profileFor = (npc: NpcState, node: FlatNode): string | null =>
  node.params.profile ? String(node.params.profile) : npc.authored.profileId

function plan(world: World, npc: NpcState, { owner, wantedProfileId, goal }: Errand): Trip {
  const { navigator } = world
  const from = standingCell(npc)
  // One who is halfway up a wall goes on climbing, whatever profile the new action has.
  if (navigator.router(wantedProfileId).grid.isOpen(...from)) {
    npc.profileId = wantedProfileId
    npc.walledIn = false
  }
  const path = navigator.path(npc.profileId, from, goal)
  const isThere = path.points.length === 1 && !npc.transit && distance(npc, centreOf(from)) === 0
  const next = isThere ? 1 : npc.transit ? 0 : firstPoint(world, npc.profileId, npc, path)
  return (npc.trip = { owner, wantedProfileId, from, goal, path, next, plannedAt: world.state.tick })
}

/** Keeps the NPC on its way to the goal for this node. It searches only when the goal is new, or has moved. */
export function travel(world: World, npc: NpcState, node: FlatNode, goal: Cell, isGoalMoving = false): Trip {
  const { trip, refuge } = npc
  if (trip?.owner === node.index) {
    const isRecent = world.state.tick - trip.plannedAt < toTicks(world.level.settings.chaseReplanSeconds)
    if (sameCell(trip.goal, goal) || (isGoalMoving && isRecent)) return trip
  }
  if (refuge && refuge.owner !== node.index) npc.refuge = null
  return plan(world, npc, { owner: node.index, wantedProfileId: profileFor(npc, node), goal })
}

/** The periodic check. It catches an NPC that others have pushed off its path, or off the place where it stopped. */
export function lookAhead(world: World, npc: NpcState, trip: Trip): void {
  const { points, arrivesBy } = trip.path
  const isDue = (world.state.tick - trip.plannedAt) % toTicks(world.level.settings.replanSeconds) === 0
  if (points.length === 0 || !(isDue || npc.jostled)) return
  const isAstray = hasArrived(trip)
    ? isDue && !npc.lunge && !npc.jostled && distance(npc, centreOf(points[points.length - 1])) > 0.5
    : !arrivesBy[trip.next] && !isWayClear(world, npc.profileId, npc, centreOf(points[trip.next]))
  if (isAstray || (isDue && npc.profileId !== trip.wantedProfileId)) plan(world, npc, trip)
}

/** After the map has changed: steps out of whatever has closed on it, and takes the best way that there now is. */
export function reactToMap(world: World, npc: NpcState): void {
  if (npc.authored.speed === 0) return
  const { navigator, level } = world
  const { grid } = navigator.router(npc.profileId)
  const { x, y, trip } = npc
  if (npc.walledIn) npc.walledIn = !grid.isOpen(Math.floor(x), Math.floor(y))
  if (!npc.walledIn && !npc.transit) npc.walledIn = !evict(grid, npc, profileOf(level, npc.profileId).radius)
  const wasMoved = Math.floor(x) !== Math.floor(npc.x) || Math.floor(y) !== Math.floor(npc.y)
  if (trip && (wasMoved || isOutdated(navigator, npc.profileId, trip))) plan(world, npc, trip)
}

/** Notes the moment at which an NPC finds that it cannot get on. */
export function setStuck(world: World, npc: NpcState, stuck: boolean): void {
  if (stuck && !npc.stuck) world.mark('stuck', npc)
  npc.stuck = stuck
}
