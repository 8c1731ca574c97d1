import { toTicks } from '../../../behavior/ticks'
import type { Status } from '../../../behavior/tree-state'
import { sweepGaze } from '../../movement/gaze'
import type { NpcState } from '../../world/state'
import type { Action } from '../leaf'

const LOOK_AROUND_DEGREES = 240

/** One tick of looking to both sides, `ticksSoFar` after it began. */
export function keepLooking(npc: NpcState, seconds: number, ticksSoFar: number, isStart: boolean): Status {
  if (isStart) npc.steering.sweepAbout = npc.facing
  if (ticksSoFar >= toTicks(seconds)) return 'success'
  sweepGaze(npc, LOOK_AROUND_DEGREES, ticksSoFar / toTicks(seconds))
  return 'running'
}

export const lookAround: Action<'lookAround', { beganAt: number }> = {
  memory: { beganAt: 0 },
  tick({ state }, npc, { params }, memory, isStart) {
    if (isStart) memory.beganAt = state.tick
    return keepLooking(npc, params.seconds, state.tick - memory.beganAt, isStart)
  },
}
