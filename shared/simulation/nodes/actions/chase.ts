import { cellOf, centreOf, distance, EPSILON, sameCell } from '../../../grid/cell'
import { hasLineOfSight } from '../../../perception/sight'
import { message } from '../../../text/message'
import { gazeAt } from '../../movement/gaze'
import { goTo } from '../../movement/planning'
import { hasArrived } from '../../movement/trip'
import { isCamera } from '../../world/state'
import { describeTrip, placeFor, type Action } from '../leaf'

/** A catch is told again only after the player has got this much further away. */
const ESCAPE_CELLS = 1

export const chase: Action<'chase'> = {
  memory: null,
  tick(world, npc, node, _, isStart) {
    const { player } = world.state
    const { brain, senses } = npc
    const place = placeFor(world, npc, node.params)
    const target = place === undefined ? senses.lastKnown : place && centreOf(place)
    if (!target || !player) return 'failure'
    const { catchDistance } = world.level.settings
    const gap = distance(npc, player)
    if (isStart || gap > catchDistance + ESCAPE_CELLS) brain.hasCaught = false
    if (senses.seesPlayer || isCamera(npc)) gazeAt(npc, target)
    if (isCamera(npc)) return 'running'
    if (gap <= catchDistance + EPSILON && !player.transit && !npc.transit && hasLineOfSight(world.sight, npc, player)) {
      if (!brain.hasCaught) world.mark('caught', npc)
      brain.hasCaught = true
      npc.trip = null
      return 'running'
    }
    const trip = goTo(world, npc, node, cellOf(target), true)
    if (hasArrived(trip) && sameCell(cellOf(npc), cellOf(target))) npc.steering.closeInOn = target
    return 'running'
  },
  explain: (_, npc) => describeTrip(npc) ?? (npc.brain.hasCaught ? message('outcome.caught') : null),
}
