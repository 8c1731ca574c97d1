import { toTicks } from '../../../behavior/ticks'
import type { PatrolRoute, Waypoint } from '../../../model/schema'
import { message } from '../../../text/message'
import type { PatrolProgress } from '../../brain/state'
import { sweepGaze } from '../../movement/gaze'
import { goTo, setStuck } from '../../movement/planning'
import { hasArrived } from '../../movement/trip'
import { isActive, isCamera, type NpcState } from '../../world/state'
import { describeTrip, placeFor, type Action } from '../leaf'
import type { Cell } from '../../../grid/cell'
import type { World } from '../../world/world'
import { harmless } from '../../movement/standing'

/** The length of one sweep where the NPC stays for good and the waypoint has no wait. */
const SWEEP_TICKS = 80

const postAt = (cell: Cell, { authored }: NpcState): Waypoint => ({
  cell,
  facing: authored.facing,
  wait: 0,
  sweep: 0,
  meeting: '',
  meetingLimit: 0,
  effects: [],
})

const endsAt = ({ waypoint }: PatrolProgress, route: PatrolRoute | undefined): boolean =>
  !route || route.waypoints.length < 2 || (route.mode === 'once' && waypoint === route.waypoints.length - 1)

/** Makes the next waypoint the pending one. False where the route ends. */
function moveOn(progress: PatrolProgress, route: PatrolRoute | undefined): boolean {
  const { waypoint, isReturning } = progress
  const last = (route?.waypoints.length ?? 0) - 1
  if (!route || endsAt(progress, route)) return false
  progress.isReturning = route.mode === 'backAndForth' && (waypoint === last || (isReturning && waypoint > 0))
  progress.waypoint = progress.isReturning ? waypoint - 1 : (waypoint + 1) % (last + 1)
  return true
}

/** All who are up and about, and have the meeting on their routes. */
const guestsOf = ({ level, state }: World, meeting: string): NpcState[] =>
  state.npcs.filter(
    (npc) =>
      isActive(npc) &&
      level.patrolRoutes.get(npc.authored.routeId ?? '')?.waypoints.some((each) => each.meeting === meeting),
  )

/** Ends the waiting of all at once when all are there, or of this one alone when its time is up. */
function meet(world: World, npc: NpcState, isTimeUp: boolean): void {
  const meeting = npc.patrol.waitsFor
  const guests = guestsOf(world, meeting)
  const areAllThere = guests.every(({ patrol }) => patrol.waitsFor === meeting)
  for (const guest of areAllThere ? guests : isTimeUp ? [npc] : []) {
    guest.patrol.waitsFor = ''
    guest.patrol.metAt = world.state.tick
    world.mark(areAllThere && guests.length > 1 ? 'met' : 'stoodUp', guest, { id: meeting, name: meeting })
  }
}

/** `reachedAt` is the tick on which it got to the pending waypoint. */
export const patrol: Action<'patrol', { reachedAt: number | null }> = {
  memory: { reachedAt: null },
  tick(world, npc, node, memory, isStart) {
    const { tick } = world.state
    const { patrol: progress, steering } = npc
    // On the way to a waypoint, only a change of the map can change the goal.
    if (!isStart && npc.trip?.owner === node.index && npc.trip.checkedAt === npc.trip.next) {
      steering.pace = node.params.pace / 100
      return 'running'
    }
    const post = placeFor(world, npc, node.params)
    const route = post ? undefined : world.level.patrolRoutes.get(npc.authored.routeId ?? '')
    if (!post && progress.waypoint >= (route?.waypoints.length ?? 0)) progress.waypoint = 0
    if (isStart) memory.reachedAt = null
    // A second round sets off for the next waypoint on the same tick, and no third, so that nothing spins.
    for (let round = 0; round < 2; round++) {
      const waypoint = route?.waypoints[progress.waypoint] ?? postAt(post ?? npc.authored.cell, npc)
      const staysThere = waypoint.wait > 0 || waypoint.meeting !== '' || endsAt(progress, route)
      const goal = staysThere ? harmless(world, npc, waypoint.cell) : waypoint.cell
      const trip = isCamera(npc) ? null : goTo(world, npc, node, goal)
      if (memory.reachedAt === null) {
        if (trip && !hasArrived(trip)) {
          if (post === undefined) trip.checkedAt = trip.next
          break
        }
        if (trip) setStuck(world, npc, trip.path.route.status !== 'complete')
        if (route && trip?.path.route.status === 'complete' && waypoint.effects.length > 0) {
          world.mark('reached', npc, route)
          world.raise(waypoint.effects, { actor: npc, cell: waypoint.cell, name: route.name })
        }
        memory.reachedAt = tick
        progress.waitsFor = waypoint.meeting
        steering.sweepAbout = waypoint.facing ?? npc.facing
      }
      if (progress.waitsFor !== '') meet(world, npc, tick - memory.reachedAt >= toTicks(waypoint.meetingLimit))
      const waited = tick - Math.max(memory.reachedAt, progress.metAt)
      const wait = toTicks(waypoint.wait)
      if (waited < wait || progress.waitsFor !== '' || round === 1 || npc.body.walledIn || !moveOn(progress, route)) {
        const period = wait || SWEEP_TICKS
        steering.sweepAbout = waypoint.facing ?? steering.sweepAbout
        if (!trip || hasArrived(trip)) sweepGaze(npc, waypoint.sweep, (waited % period) / period)
        break
      }
      memory.reachedAt = null
    }
    return 'running'
  },
  halt: (_, npc) => void (npc.patrol.waitsFor = ''),
  explain(world, npc, { params }) {
    const {
      authored,
      trip,
      patrol: { waypoint },
    } = npc
    if (placeFor(world, npc, params)) return describeTrip(npc) ?? message('outcome.post')
    const route = world.level.patrolRoutes.get(authored.routeId ?? '')
    if (!route?.waypoints.length) return message('outcome.post')
    const late =
      npc.patrol.waitsFor === ''
        ? undefined
        : guestsOf(world, npc.patrol.waitsFor).find(({ patrol }) => patrol.waitsFor !== npc.patrol.waitsFor)
    if (late) return message('outcome.waitsFor', { name: late.authored.name, meeting: npc.patrol.waitsFor })
    const key = trip && !hasArrived(trip) ? 'outcome.toWaypoint' : 'outcome.atWaypoint'
    return message(key, { number: waypoint + 1, route: route.name })
  },
}
