import { cosDegrees, sinDegrees } from '../grid/angles'
import { distance, EPSILON, type Point } from '../grid/cell'
import type { NpcTraits } from '../model/schema'
import { firstHit, isClearBetween } from '../grid/first-hit'
import { LOW_WALL, OPAQUE, type SightGrid } from './sight-grid'

export interface Pose extends Point {
  facing: number
}

export type Eyes = Pick<NpcTraits, 'sightRange' | 'sightAngle' | 'loseSightRange' | 'nearRange'>

export const hasLineOfSight = (grid: SightGrid, a: Point, b: Point): boolean => isClearBetween(grid, a, b, OPAQUE)

/** Whether the target lies within a full angle about the facing. The pose's own position does. */
export function isWithinArc(pose: Pose, arc: number, target: Point): boolean {
  const ahead = (target.x - pose.x) * cosDegrees(pose.facing) + (target.y - pose.y) * sinDegrees(pose.facing)
  return ahead >= distance(pose, target) * cosDegrees(arc / 2) - EPSILON
}

/** Whether the line from `place` to `other` is stopped by one of the eight cells around `place`. */
export const isScreened = (grid: SightGrid, place: Point, other: Point, flags: number): boolean =>
  firstHit(grid, place, other, flags, 1) !== Infinity

export const rangeOf = (eyes: Eyes, tracking: boolean): number =>
  tracking ? Math.max(eyes.sightRange, eyes.loseSightRange) : eyes.sightRange

/**
 * Whether an NPC in this pose has a player at `target` in view, before any detection time.
 * `tracking` says that it saw the player a tick ago, which lengthens its range.
 */
export function canSee(
  grid: SightGrid,
  pose: Pose,
  eyes: Eyes,
  target: Point,
  crouching = false,
  tracking = false,
): boolean {
  const gap = distance(pose, target)
  if (!crouching && eyes.nearRange > 0 && gap <= eyes.nearRange + EPSILON) return hasLineOfSight(grid, pose, target)
  return (
    gap <= rangeOf(eyes, tracking) * grid.visibilityAt(target) + EPSILON &&
    isWithinArc(pose, eyes.sightAngle, target) &&
    hasLineOfSight(grid, pose, target) &&
    !(crouching && isScreened(grid, target, pose, LOW_WALL))
  )
}
