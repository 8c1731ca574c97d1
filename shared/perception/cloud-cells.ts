import { cellAt, cellIndex, cellOf, centreOf, distance, EPSILON, isOnMap, type Cell, type Point } from '../grid/cell'
import { STEP_X, STEP_Y } from '../navigation/route'
import { WALL, type SightGrid } from './sight-grid'

/**
 * The cells that a cloud fills, by index. It spreads from its centre, side by side and never into a wall or a closed
 * door, to the cells whose centres are within its radius.
 */
export function cellsUnder(cloud: Point & { radius: number }, walls: SightGrid): Set<number> {
  const cells = new Set(isOnMap(walls, cellOf(cloud)) ? [cellIndex(walls, cellOf(cloud))] : [])
  for (const cell of cells) {
    const [x, y] = cellAt(walls, cell)
    for (let step = 0; step < 4; step++) {
      const next: Cell = [x + STEP_X[step], y + STEP_Y[step]]
      const isWithin = isOnMap(walls, next) && distance(cloud, centreOf(next)) <= cloud.radius + EPSILON
      if (isWithin && !(walls.flagsAt(...next) & WALL)) cells.add(cellIndex(walls, next))
    }
  }
  return cells
}
