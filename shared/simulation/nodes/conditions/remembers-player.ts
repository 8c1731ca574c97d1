import { message } from '../../../text/message'
import type { Condition } from '../leaf'

export const remembersPlayer: Condition<'remembersPlayer'> = {
  memory: null,
  holds: (_, npc) => npc.senses.lastKnown !== null,
  reason: () => message('reason.remembersPlayer'),
}
