import { distance, EPSILON } from '../../../grid/cell'
import { message } from '../../../text/message'
import { inCells, type Condition } from '../leaf'

export const distanceToPlayer: Condition<'distanceToPlayer'> = {
  memory: null,
  holds: ({ state: { player } }, npc, { params }) =>
    (player !== null && distance(npc, player) <= params.cells + EPSILON) === (params.is === 'within'),
  reason: (_world, _npc, { params }) => message(`reason.${params.is}`, { cells: inCells(params.cells) }),
}
