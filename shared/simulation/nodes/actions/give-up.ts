import { giveUpOn } from '../../senses/senses'
import type { Action } from '../leaf'

export const giveUp: Action<'giveUp'> = {
  memory: null,
  tick(world, npc, { params }) {
    giveUpOn(world, npc, params.seconds)
    return 'success'
  },
}
