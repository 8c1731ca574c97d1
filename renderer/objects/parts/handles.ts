import type { Recipe } from '@shared/edit/draft'
import { angleOf, directionOf, normalizeDegrees, turnBetween } from '@shared/grid/angles'
import { centreOf, clamp, type Cell, type Point } from '@shared/grid/cell'
import type { Session } from '../../session/session'

/** A knob on the selected object that is dragged to turn or size it. */
export interface Handle extends Point {
  /** What it is tied to by a line, if anything. */
  pivot?: Point
  drag: (to: Point) => Recipe
}

const SNAP_DEGREES = 5

/** The angle from a cell's centre to a point, in round degrees. */
export function facingToward(cell: Cell, { x, y }: Point): number {
  const angle = angleOf(x - cell[0] - 0.5, y - cell[1] - 0.5)
  return normalizeDegrees(Math.round(angle / SNAP_DEGREES) * SNAP_DEGREES)
}

/** In cells: far enough out to grab at any zoom. */
export const handleReach = (session: Session): number => Math.max(1.4, 30 / session.viewport.scale)

export function around(cell: Cell, degrees: number, reach: number): Point {
  const { x, y } = directionOf(degrees)
  return { x: cell[0] + 0.5 + x * reach, y: cell[1] + 0.5 + y * reach }
}

export const facingHandle = (
  session: Session,
  cell: Cell,
  facing: number,
  turn: (facing: number) => Recipe,
): Handle => ({
  ...around(cell, facing, handleReach(session)),
  pivot: centreOf(cell),
  drag: (to) => turn(facingToward(cell, to)),
})

export const arcTo = (cell: Cell, facing: number, to: Point): number =>
  clamp(2 * Math.round(Math.abs(turnBetween(facing, facingToward(cell, to)))), SNAP_DEGREES, 360)
