import { cellOf, centreOf, distance, EPSILON, sameCell } from '../../../grid/cell'
import { hasLineOfSight } from '../../../perception/sight'
import { message } from '../../../text/message'
import { gazeAt } from '../../movement/gaze'
import { goTo } from '../../movement/planning'
import { hasArrived } from '../../movement/trip'
import { isCamera } from '../../world/state'
import { describeTrip, placeFor, type Action } from '../leaf'
import { toTicks } from '../../../behavior/ticks'
import { giveUpOn, targetOf } from '../../senses/senses'
import { touchRange } from '../../movement/bodies'
import { harmless } from '../../movement/standing'
import { damageAt } from '../../world/health'
import { isJammed } from '../../movement/state'

/** A catch is told again only after the player has got this much further away. */
const ESCAPE_CELLS = 1

/** For how long one whose patience has run out takes no notice of the player. */
const GIVE_UP_SECONDS = 30

/** `hopefulAt` is the last tick on which it had a way to its target. */
export const chase: Action<'chase', { hopefulAt: number }> = {
  memory: { hopefulAt: 0 },
  tick(world, npc, node, memory, isStart) {
    const [player, { tick }] = [targetOf(world, npc), world.state]
    if (isStart) memory.hopefulAt = tick
    const { brain, senses } = npc
    const place = placeFor(world, npc, node.params)
    const target = place === undefined ? senses.lastKnown : place && centreOf(place)
    if (!target || !player) return 'failure'
    // Bodies cannot come nearer than touching.
    const catchDistance = Math.max(world.level.settings.catchDistance, touchRange(world.level, npc.authored))
    const gap = distance(npc, player)
    const isWaitingInSafety = senses.seesPlayer && damageAt(world, cellOf(player)) > 0
    if (isStart || (gap > catchDistance + ESCAPE_CELLS && !isWaitingInSafety)) brain.hasCaught = false
    if (senses.seesPlayer || isCamera(npc)) gazeAt(npc, target)
    if (isCamera(npc)) return 'running'
    if (
      gap <= catchDistance + EPSILON &&
      !player.transit &&
      (!player.hiddenIn || senses.sawHide) &&
      !npc.transit &&
      hasLineOfSight(world.sight, npc, player)
    ) {
      if (!brain.hasCaught) world.mark('caught', npc, undefined, player)
      brain.hasCaught = true
      if (npc.trip?.owner === node.index) npc.trip = null
      memory.hopefulAt = tick
      return 'running'
    }
    // It goes into harm's way to catch someone, but not to stand there.
    const goal = brain.hasCaught || !senses.seesPlayer ? harmless(world, npc, cellOf(target)) : cellOf(target)
    const trip = goTo(world, npc, node, goal, true)
    if (trip.path.route.status === 'complete' && !isJammed(npc)) memory.hopefulAt = tick
    if (node.params.patience > 0 && tick - memory.hopefulAt > toTicks(node.params.patience)) {
      giveUpOn(world, npc, GIVE_UP_SECONDS)
      return 'failure'
    }
    if (hasArrived(trip) && sameCell(cellOf(npc), cellOf(target))) npc.steering.closeInOn = target
    return 'running'
  },
  explain: (_, npc) => describeTrip(npc) ?? (npc.brain.hasCaught ? message('outcome.caught') : null),
}
