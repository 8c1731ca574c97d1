import { message } from '../../../text/message'
import type { Condition } from '../leaf'

export const heardNoise: Condition<'heardNoise'> = {
  memory: null,
  holds: (_, npc) => npc.senses.noise !== null,
  reason: () => message('reason.heardNoise'),
}
