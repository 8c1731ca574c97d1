import { directionOf } from '../grid/angles'
import type { Point } from '../grid/cell'
import type { Pose } from './sight'
import { firstHit } from '../grid/first-hit'
import { OPAQUE, type SightGrid } from './sight-grid'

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

/** How far sight goes in a unit direction. */
export function rayLength(grid: SightGrid, from: Point, dx: number, dy: number, range: number): number {
  const traced = range + OVERSHOOT
  const end = { x: from.x + dx * traced, y: from.y + dy * traced }
  return Math.min(range, firstHit(grid, from, end, OPAQUE) * traced)
}

/** Where a ray ends, and its unit direction. */
interface Ray extends Point {
  dx: number
  dy: number
}

class Outline {
  constructor(
    private readonly points: number[],
    private readonly grid: SightGrid,
    private readonly pose: Pose,
    private readonly range: number,
  ) {}

  cast(dx: number, dy: number): Ray {
    const { pose } = this
    const length = rayLength(this.grid, pose, dx, dy, this.range)
    return { x: pose.x + dx * length, y: pose.y + dy * length, dx, dy }
  }

  /** Adds points between two rays wherever the edge is not straight. */
  fillBetween(a: Ray, b: Ray, halvings: number): void {
    const [dx, dy] = [a.dx + b.dx, a.dy + b.dy]
    const length = Math.sqrt(dx * dx + dy * dy)
    const middle = this.cast(dx / length, dy / length)
    const arc = this.range * (Math.abs(b.dx - a.dx) + Math.abs(b.dy - a.dy))
    const isJump = Math.abs(b.x - a.x) + Math.abs(b.y - a.y) > arc + 0.5
    if (!isJump && !isOffLine(a, b, middle)) return
    if (halvings > 1) this.fillBetween(a, middle, halvings - 1)
    this.points.push(middle.x, middle.y)
    if (halvings > 1) this.fillBetween(middle, b, halvings - 1)
  }
}

/** Appends the outline of what can be seen to `points`, as x, y, x, y, …. It is for drawing: `canSee` is the rule. */
export function appendCone(points: number[], grid: SightGrid, pose: Pose, angle: number, range: number): void {
  if (range <= 0) return
  const outline = new Outline(points, grid, pose, range)
  // With the rays halfway between these, no wall of one cell is missed.
  const sectors = Math.ceil(angle / Math.min(12, 90 / range))
  const [first, turn] = [directionOf(pose.facing - angle / 2), directionOf(angle / sectors)]
  let last = outline.cast(first.x, first.y)
  if (angle < 360) points.push(pose.x, pose.y)
  points.push(last.x, last.y)
  for (let sector = 0; sector < sectors; sector++) {
    const next = outline.cast(last.dx * turn.x - last.dy * turn.y, last.dx * turn.y + last.dy * turn.x)
    outline.fillBetween(last, next, MOST_HALVINGS)
    points.push(next.x, next.y)
    last = next
  }
}
