import { covers } from '../../../model/objects/area'
import { zoneNamed } from '../../../model/tags'
import { message } from '../../../text/message'
import type { Condition } from '../leaf'

export const inZone: Condition<'inZone'> = {
  memory: null,
  holds({ level, state }, npc, { params }) {
    const zone = zoneNamed(level, params.zone)
    const who = params.who === 'player' ? state.player : npc
    return zone !== undefined && who !== null && covers(zone, who)
  },
  reason: ({ level }, _, { params }) =>
    message(`reason.${params.who}InZone`, { zone: zoneNamed(level, params.zone)?.name ?? '' }),
}
