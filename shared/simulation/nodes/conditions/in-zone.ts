import { zoneHolds } from '../../../model/objects/zone'
import { zoneNamed } from '../../../model/tags'
import { message } from '../../../text/message'
import type { Condition } from '../leaf'

export const inZone: Condition<'inZone'> = {
  memory: null,
  holds({ level, state }, npc, { params }) {
    const zone = zoneNamed(level, params.zone)
    const who = params.who === 'player' ? state.player : npc
    return zone !== undefined && who !== null && zoneHolds(zone, who)
  },
  reason: ({ level }, _, { params }) =>
    message(`reason.${params.who}InZone`, { zone: zoneNamed(level, params.zone)?.name ?? '' }),
}
