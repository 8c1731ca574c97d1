import { cellOf, centreOf, sameCell } from '../../../grid/cell'
import { message } from '../../../text/message'
import { gazeAt } from '../../movement/gaze'
import { goTo } from '../../movement/planning'
import { hasArrived } from '../../movement/trip'
import { forgetClues, type Clue, type Senses } from '../../senses/state'
import { isCamera } from '../../world/state'
import { describeTrip, placeFor, type Action } from '../leaf'
import { keepLooking } from './look-around'
import { harmless } from '../../movement/standing'
import { isJammed } from '../../movement/state'

const newestClue = ({ lastKnown, noise, lead }: Senses): Clue | null =>
  [noise, lead].reduce((newest, clue) => (clue && (!newest || clue.tick > newest.tick) ? clue : newest), lastKnown)

export const investigate: Action<'investigate', { lookingSince: number | null }> = {
  memory: { lookingSince: null },
  tick(world, npc, node, memory, isStart) {
    const { tick } = world.state
    const place = placeFor(world, npc, node.params)
    const clue = place === undefined ? newestClue(npc.senses) : place && { ...centreOf(place), tick: -1 }
    if (!clue) return 'failure'
    if (isStart || clue.tick >= (memory.lookingSince ?? 0)) memory.lookingSince = null
    const goal = harmless(world, npc, cellOf(clue))
    const hasStoppedShort = memory.lookingSince !== null && npc.trip?.owner !== node.index
    const trip = isCamera(npc) || hasStoppedShort ? null : goTo(world, npc, node, goal, true)
    const isOnItsWay = trip !== null && !(hasArrived(trip) && sameCell(trip.goal, goal))
    const isYetToLook = memory.lookingSince === null
    if (isYetToLook && isOnItsWay) {
      if (!isJammed(npc)) return 'running'
      // It looks from where it is, and does not press on those in its way.
      npc.trip = null
    }
    memory.lookingSince ??= tick
    const status = keepLooking(npc, node.params.seconds, tick - memory.lookingSince, isYetToLook)
    if (isCamera(npc)) gazeAt(npc, clue)
    if (status === 'success' && !place) forgetClues(npc.senses)
    return status
  },
  explain: (_, npc) => describeTrip(npc) ?? message('outcome.looking'),
}
