import { message } from '../../../text/message'
import type { Condition } from '../leaf'

export const wasHurt: Condition<'wasHurt'> = {
  memory: null,
  holds(_, { senses }) {
    senses.lead = senses.hurt ?? senses.lead
    return senses.hurt !== null
  },
  reason: (_, { senses: { hurt } }) =>
    hurt && message('reason.wasHurt', { x: Math.floor(hurt.x), y: Math.floor(hurt.y) }),
}
