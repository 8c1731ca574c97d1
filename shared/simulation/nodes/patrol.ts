import { toTicks } from '../../behavior/ticks'
import type { PatrolRoute, Waypoint } from '../../model/schema'
import { isCamera, type NpcState } from '../world/state'
import { setStuck, travel } from '../movement/planning'
import { hasArrived } from '../movement/trip'
import { sweepGaze, type Action } from './leaf'

const NOT_YET = -1
/** The length of one sweep where the NPC stays for good and the waypoint has no wait. */
const SWEEP_TICKS = 80

const postOf = ({ authored }: NpcState): Waypoint => ({
  cell: authored.cell,
  facing: authored.facing,
  wait: 0,
  sweep: 0,
})

/** Makes the next waypoint the pending one. False where the route ends. */
function moveOn(npc: NpcState, route: PatrolRoute | undefined): boolean {
  const last = (route?.waypoints.length ?? 0) - 1
  if (!route || last < 1 || (route.mode === 'once' && npc.waypoint === last)) return false
  npc.isReturning = route.mode === 'backAndForth' && (npc.waypoint === last || (npc.isReturning && npc.waypoint > 0))
  npc.waypoint = npc.isReturning ? npc.waypoint - 1 : (npc.waypoint + 1) % (last + 1)
  return true
}

/** Its memory is the tick on which it reached the pending waypoint. */
export const patrol: Action = (world, npc, node, isStart) => {
  const { memory } = npc.treeState
  const { tick } = world.state
  const route = world.level.patrolRoutes.get(npc.authored.routeId ?? '')
  if (npc.waypoint >= (route?.waypoints.length ?? 0)) npc.waypoint = 0
  if (isStart) memory[node.index] = NOT_YET
  // A second round sets off for the next waypoint on the same tick, and no third, so that nothing spins.
  for (let round = 0; round < 2; round++) {
    const waypoint = route?.waypoints[npc.waypoint] ?? postOf(npc)
    const trip = isCamera(npc) ? null : travel(world, npc, node, waypoint.cell)
    if (memory[node.index] === NOT_YET) {
      if (trip && !hasArrived(trip)) break
      if (trip) setStuck(world, npc, trip.path.route.status !== 'complete')
      memory[node.index] = tick
      npc.sweepAbout = waypoint.facing ?? npc.facing
    }
    const [waited, wait] = [tick - memory[node.index], toTicks(waypoint.wait)]
    if (waited < wait || round === 1 || npc.walledIn || !moveOn(npc, route)) {
      const period = wait || SWEEP_TICKS
      npc.sweepAbout = waypoint.facing ?? npc.sweepAbout
      if (!trip || hasArrived(trip)) sweepGaze(npc, waypoint.sweep, (waited % period) / period)
      break
    }
    memory[node.index] = NOT_YET
  }
  return 'running'
}
