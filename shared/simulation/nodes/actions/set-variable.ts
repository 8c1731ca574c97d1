import { causeOf, changeVariable } from '../../reactions/values'
import type { Action } from '../leaf'

/** Unlike the effect, it sets the variable at once, so that the next node reads the new value. */
export const setVariable: Action<'setVariable'> = {
  memory: null,
  tick: (world, npc, { params }) =>
    changeVariable(world, causeOf(npc, npc.authored.name), npc, params) ? 'success' : 'failure',
}
