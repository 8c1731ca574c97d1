import { angleOf, normalizeDegrees } from '../../grid/angles'
import { distance, type Point } from '../../grid/cell'
import type { NpcState } from '../world/state'

export function gazeAt(npc: NpcState, target: Point): void {
  if (distance(npc, target) > 0.01) npc.steering.gaze = angleOf(target.x - npc.x, target.y - npc.y)
}

/** Over a `phase` from 0 to 1 the gaze goes from the middle to one side, across to the other, and back. */
export function sweepGaze({ steering }: NpcState, angle: number, phase: number): void {
  const swing = phase < 0.25 ? 4 * phase : phase < 0.75 ? 2 - 4 * phase : 4 * phase - 4
  steering.gaze = normalizeDegrees(steering.sweepAbout + (swing * angle) / 2)
}
