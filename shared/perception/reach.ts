import type { Cell } from '../grid/cell'
import type { CostGrid } from '../navigation/cost-grid'
import { STEP_X, STEP_Y } from '../navigation/route'

/** Where one stands to use a prop: on its cell, or where that is blocked, on one of the four beside it. */
export function standingPlaces(grid: CostGrid, [x, y]: Cell): Cell[] {
  if (grid.isOpen(x, y)) return [[x, y]]
  return [0, 1, 2, 3].map((step): Cell => [x + STEP_X[step], y + STEP_Y[step]]).filter((cell) => grid.isOpen(...cell))
}
