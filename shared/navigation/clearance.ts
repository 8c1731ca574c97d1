import { clamp, EPSILON, type Point } from '../grid/cell'
import { traceLine } from '../grid/trace'
import type { CostGrid } from './cost-grid'

function squaredGapToSegment(x: number, y: number, from: Point, to: Point): number {
  const dx = to.x - from.x
  const dy = to.y - from.y
  const squaredLength = dx * dx + dy * dy
  const along = squaredLength === 0 ? 0 : clamp(((x - from.x) * dx + (y - from.y) * dy) / squaredLength, 0, 1)
  const gapX = from.x + along * dx - x
  const gapY = from.y + along * dy - y
  return gapX * gapX + gapY * gapY
}

const isCornerOfWall = (grid: CostGrid, x: number, y: number): boolean =>
  !(grid.isOpen(x, y) && grid.isOpen(x - 1, y) && grid.isOpen(x, y - 1) && grid.isOpen(x - 1, y - 1))

/**
 * Whether a body of this radius, at most half a cell, can go straight from one point to the other, given that
 * it fits at both. A line that enters no blocked cell comes nearest to one at a corner, so corners are all it checks.
 */
export function isLineClear(grid: CostGrid, from: Point, to: Point, radius: number): boolean {
  const limit = (radius - EPSILON) * (radius - EPSILON)
  return traceLine(from, to, (x, y) => {
    if (!grid.isOpen(x, y)) return false
    if (grid.moves[y * grid.width + x] === 255) return true
    for (let corner = 0; corner < 4; corner++) {
      const cornerX = x + (corner & 1)
      const cornerY = y + (corner >> 1)
      if (isCornerOfWall(grid, cornerX, cornerY) && squaredGapToSegment(cornerX, cornerY, from, to) < limit)
        return false
    }
    return true
  })
}
