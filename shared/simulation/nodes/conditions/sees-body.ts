import { canSee } from '../../../perception/sight'
import { message } from '../../../text/message'
import { clueFor } from '../../senses/senses'
import type { NpcState } from '../../world/state'
import type { World } from '../../world/world'
import type { Condition } from '../leaf'

/** The first, in order of id, that nobody has reported. A body lies as low as one who crouches. */
export const bodyInView = (world: World, npc: NpcState): NpcState | undefined =>
  world.bodies().find((body) => !body.isReported && !npc.transit && canSee(world.sight, npc, npc.authored, body, true))

export const seesBody: Condition<'seesBody'> = {
  memory: null,
  holds(world, npc) {
    if (world.bodies().length === 0) return false
    const body = bodyInView(world, npc)
    if (body) npc.senses.lead = clueFor(npc, body, world.state.tick)
    return body !== undefined
  },
  reason(world, npc) {
    const body = bodyInView(world, npc)
    return body ? message('reason.seesBody', { name: body.authored.name }) : null
  },
}
