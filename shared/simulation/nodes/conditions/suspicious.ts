import { EPSILON } from '../../../grid/cell'
import { message } from '../../../text/message'
import { detectionTicks } from '../../senses/senses'
import type { Condition } from '../leaf'

/** It holds for as long as the glimpse is remembered. Otherwise it would lapse as soon as the player ducked. */
export const suspicious: Condition<'suspicious', { isRoused: boolean }> = {
  memory: { isRoused: false },
  holds(_, npc, { params }, memory) {
    const { senses } = npc
    if (senses.glimpse === null) return (memory.isRoused = false)
    const isEnough = 100 * senses.suspicionTicks >= params.percent * detectionTicks(npc) - EPSILON
    memory.isRoused ||= isEnough
    if (memory.isRoused) senses.lead = senses.glimpse
    return memory.isRoused
  },
  reason: () => message('reason.suspicious'),
}
