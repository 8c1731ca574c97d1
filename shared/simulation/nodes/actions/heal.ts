import { TICKS_PER_SECOND } from '../../../behavior/ticks'
import { EPSILON } from '../../../grid/cell'
import { message } from '../../../text/message'
import type { Action } from '../leaf'

export const heal: Action<'heal'> = {
  memory: null,
  tick(_world, npc, { params: { percent, perSecond } }, _memory, isStart) {
    if (!isStart && npc.health < percent) npc.health = Math.min(percent, npc.health + perSecond / TICKS_PER_SECOND)
    return npc.health >= percent - EPSILON ? 'success' : 'running'
  },
  explain: (_, npc, { params }) =>
    message('outcome.healing', { health: Math.floor(npc.health), percent: params.percent }),
}
