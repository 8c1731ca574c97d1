import { message } from '../../../text/message'
import { draw } from '../../world/random'
import type { Condition } from '../leaf'

export const chance: Condition<'chance'> = {
  memory: null,
  holds: (_, npc, { params }) => draw(npc) * 100 < params.percent,
  reason: (_world, _npc, { params }) => message('reason.chance', { percent: params.percent }),
}
