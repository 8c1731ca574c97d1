import { toTicks } from '../../../behavior/ticks'
import type { Action } from '../leaf'

export const wait: Action<'wait', { endsAt: number }> = {
  memory: { endsAt: 0 },
  tick({ state }, _, { params }, memory, isStart) {
    if (isStart) memory.endsAt = state.tick + toTicks(params.seconds)
    return state.tick >= memory.endsAt ? 'success' : 'running'
  },
}
