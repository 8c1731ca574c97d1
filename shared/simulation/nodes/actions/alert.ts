import { distance, EPSILON } from '../../../grid/cell'
import { tell } from '../../senses/senses'
import { bodyInView } from '../conditions/sees-body'
import type { Action } from '../leaf'

export const alert: Action<'alert'> = {
  memory: null,
  tick(world, npc, { params }) {
    const { npcs, tick } = world.state
    const body = params.about === 'body' ? bodyInView(world, npc) : undefined
    // A body tells where the player has been as surely as a sighting does.
    const word = params.about === 'body' ? body && { x: body.x, y: body.y, tick } : npc.senses.lastKnown
    if (!word) return 'failure'
    if (body) {
      body.isReported = true
      world.mark('reported', npc, body.authored)
    }
    for (const other of npcs) {
      if (other.authored.team !== npc.authored.team || distance(npc, other) > params.cells + EPSILON) continue
      if (tell(other, npc.senses.target, word, word.tick) && body)
        world.note('npcs', other.authored.id, 'toldOfBody', npc.authored)
    }
    return 'success'
  },
}
