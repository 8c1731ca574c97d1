import { cellOf } from '../../../grid/cell'
import { canWalkTo } from '../../../perception/cover'
import { message } from '../../../text/message'
import { standingCell } from '../../movement/trip'
import { isCamera } from '../../world/state'
import type { Condition } from '../leaf'

export const canReach: Condition<'canReach'> = {
  memory: null,
  holds({ navigator }, npc) {
    const { lastKnown } = npc.senses
    return (
      lastKnown !== null &&
      !isCamera(npc) &&
      canWalkTo(navigator.router(npc.body), standingCell(npc), cellOf(lastKnown))
    )
  },
  reason: () => message('reason.canReach'),
}
