import type { FlatNode } from '../../behavior/flat-tree'
import type { Status } from '../../behavior/interpreter'
import { angleOf, normalizeDegrees } from '../../grid/angles'
import { distance, type Point } from '../../grid/cell'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'

export type Condition = (world: World, npc: NpcState, node: FlatNode) => boolean
export type Action = (world: World, npc: NpcState, node: FlatNode, isStart: boolean) => Status

export function gazeAt(npc: NpcState, target: Point): void {
  if (distance(npc, target) > 0.01) npc.gaze = angleOf(target.x - npc.x, target.y - npc.y)
}

/** Over a `phase` from 0 to 1 the gaze goes from the middle to one side, across to the other, and back. */
export function sweepGaze(npc: NpcState, angle: number, phase: number): void {
  const swing = phase < 0.25 ? 4 * phase : phase < 0.75 ? 2 - 4 * phase : 4 * phase - 4
  npc.gaze = normalizeDegrees(npc.sweepAbout + (swing * angle) / 2)
}
