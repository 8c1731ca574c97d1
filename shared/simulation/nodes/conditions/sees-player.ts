import { toTicks } from '../../../behavior/ticks'
import { distance } from '../../../grid/cell'
import { message } from '../../../text/message'
import { targetOf } from '../../senses/senses'
import { inCells, type Condition } from '../leaf'

export const seesPlayer: Condition<'seesPlayer'> = {
  memory: null,
  holds: ({ state }, { senses }, { params }) =>
    senses.seesPlayer ||
    (senses.lastKnown !== null && state.tick - senses.seenAt <= toTicks(params.grace) && params.grace > 0),
  reason(world, npc, { params }) {
    const player = targetOf(world, npc)
    if (!npc.senses.seesPlayer || !player) return params.grace > 0 ? message('reason.justSaw') : null
    const cells = inCells(distance(npc, player))
    return world.state.players.length > 1
      ? message('reason.seesNumbered', { cells, number: player.number })
      : message('reason.seesPlayer', { cells })
  },
}
