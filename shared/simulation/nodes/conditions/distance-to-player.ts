import { distance, EPSILON } from '../../../grid/cell'
import { message } from '../../../text/message'
import { inCells, type Condition } from '../leaf'
import { targetOf } from '../../senses/senses'

export const distanceToPlayer: Condition<'distanceToPlayer'> = {
  memory: null,
  holds(world, npc, { params }) {
    const player = targetOf(world, npc)
    return (player !== null && distance(npc, player) <= params.cells + EPSILON) === (params.is === 'within')
  },
  reason: (_world, _npc, { params }) => message(`reason.${params.is}`, { cells: inCells(params.cells) }),
}
