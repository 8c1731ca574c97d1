import { message } from '../../../text/message'
import { isInCover } from '../../world/state'
import type { Condition } from '../leaf'

export const inCover: Condition<'inCover'> = {
  memory: null,
  holds: (_, npc) => isInCover(npc),
  reason: () => message('reason.inCover'),
}
