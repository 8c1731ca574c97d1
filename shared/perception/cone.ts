import { cosDegrees, sinDegrees } from '../grid/angles'
import type { Point } from '../grid/cell'
import type { Pose } from './sight'
import { firstHit, OPAQUE, type SightGrid } from './sight-grid'

/** How far the outline may stray from the true edge, in cells. */
const TOLERANCE = 0.06
const MOST_HALVINGS = 5
/** A ray is traced past its range, because the last cell of a line never stops it. */
const OVERSHOOT = 1.5

function isOffLine(a: Point, b: Point, point: Point): boolean {
  const dx = b.x - a.x
  const dy = b.y - a.y
  const cross = dx * (point.y - a.y) - dy * (point.x - a.x)
  return cross * cross > TOLERANCE * TOLERANCE * (dx * dx + dy * dy)
}

/** Appends the outline of what can be seen to `points`, as x, y, x, y, …. It is for drawing: `canSee` is the rule. */
export function appendCone(points: number[], grid: SightGrid, pose: Pose, angle: number, range: number): void {
  if (range <= 0) return
  const traced = range + OVERSHOOT
  const cast = (degrees: number): Point => {
    const dx = cosDegrees(degrees)
    const dy = sinDegrees(degrees)
    const end = { x: pose.x + dx * traced, y: pose.y + dy * traced }
    const length = Math.min(range, firstHit(grid, pose, end, OPAQUE) * traced)
    end.x = pose.x + dx * length
    end.y = pose.y + dy * length
    return end
  }
  const fillBetween = (a: Point, b: Point, from: number, to: number, halvings: number): void => {
    const halfway = (from + to) / 2
    const middle = cast(halfway)
    const isJump = Math.abs(b.x - a.x) + Math.abs(b.y - a.y) > 0.5 + (range * (to - from)) / 40
    if (!isJump && !isOffLine(a, b, middle)) return
    if (halvings > 1) fillBetween(a, middle, from, halfway, halvings - 1)
    points.push(middle.x, middle.y)
    if (halvings > 1) fillBetween(middle, b, halfway, to, halvings - 1)
  }

  // With the rays halfway between these, no wall of one cell is missed.
  const sectors = Math.ceil(angle / Math.min(12, 90 / range))
  const first = pose.facing - angle / 2
  let last = cast(first)
  if (angle < 360) points.push(pose.x, pose.y)
  points.push(last.x, last.y)
  for (let sector = 1; sector <= sectors; sector++) {
    const degrees = first + (angle * sector) / sectors
    const next = cast(degrees)
    fillBetween(last, next, degrees - angle / sectors, degrees, MOST_HALVINGS)
    points.push(next.x, next.y)
    last = next
  }
}
