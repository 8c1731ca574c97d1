import { distance, EPSILON } from '../../../grid/cell'
import { clueFor } from '../../senses/senses'
import type { Action } from '../leaf'
import { isActive } from '../../world/state'

export const alert: Action<'alert'> = {
  memory: null,
  tick({ state }, npc, { params }) {
    const { lastKnown } = npc.senses
    if (!lastKnown) return 'failure'
    for (const other of state.npcs) {
      if (other.senses.newestSighting >= lastKnown.tick || !isActive(other)) continue
      if (other.authored.team !== npc.authored.team) continue
      if (distance(npc, other) > params.cells + EPSILON) continue
      other.senses.lastKnown = clueFor(other, lastKnown, lastKnown.tick)
      other.senses.newestSighting = lastKnown.tick
    }
    return 'success'
  },
}
