import { distance } from '../../../grid/cell'
import { message } from '../../../text/message'
import { inCells, type Condition } from '../leaf'

export const seesPlayer: Condition<'seesPlayer'> = {
  memory: null,
  holds: (_, npc) => npc.senses.seesPlayer,
  reason: ({ state: { player } }, npc) =>
    npc.senses.seesPlayer && player ? message('reason.seesPlayer', { cells: inCells(distance(npc, player)) }) : null,
}
