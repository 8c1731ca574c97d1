import { covers } from '../../../model/objects/area'
import { zoneNamed } from '../../../model/tags'
import { message } from '../../../text/message'
import type { Condition } from '../leaf'
import { targetOf } from '../../senses/senses'

export const inZone: Condition<'inZone'> = {
  memory: null,
  holds(world, npc, { params }) {
    const zone = zoneNamed(world.level, params.zone)
    const who = params.who === 'player' ? targetOf(world, npc) : npc
    return zone !== undefined && who !== null && covers(zone, who)
  },
  reason: ({ level }, _, { params }) =>
    message(`reason.${params.who}InZone`, { zone: zoneNamed(level, params.zone)?.name ?? '' }),
}
