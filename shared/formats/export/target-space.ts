import { directionOf } from '../../grid/angles'
import { centreOf, type Cell, type Point } from '../../grid/cell'
import type { Property } from '../../model/schema'
import type { Operand } from '../../model/fields/operand'

export interface WorldPoint {
  x: number
  y: number
  /** Only in the `unity` export. */
  z?: number
}

/** How one target sees the map. Points, vectors and angles go in as the editor has them. */
export interface TargetSpace {
  axes: { cells: string; world: string; angles: string }
  origin: WorldPoint
  cell(cell: Cell): Point
  world(point: Point): WorldPoint
  vector(direction: Point): WorldPoint
  angle(facing: number): number
  propertyValue(property: Property): Property['value']
  /** Without it, an operand is exported as it is. */
  operand?(operand: Operand): unknown
}

/** Drops the noise that arithmetic leaves, such as 0.30000000000000004. */
export const tidy = (value: number): number => Number(value.toFixed(9)) + 0

export const tidyPoint = ({ x, y, z }: WorldPoint): WorldPoint =>
  z === undefined ? { x: tidy(x), y: tidy(y) } : { x: tidy(x), y: tidy(y), z: tidy(z) }

export const placeIn = (space: TargetSpace, cell: Cell): { cell: Point; world: WorldPoint } => ({
  cell: space.cell(cell),
  world: tidyPoint(space.world(centreOf(cell))),
})

export const headingIn = (space: TargetSpace, facing: number): { facing: number; direction: WorldPoint } => ({
  facing: space.angle(facing),
  direction: tidyPoint(space.vector(directionOf(facing))),
})
