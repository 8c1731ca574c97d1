import { cellIndex, EPSILON, isOnMap, type Cell } from '../grid/cell'
import { DIAGONAL, STEP_X, STEP_Y, STRAIGHT } from '../navigation/route'
import { WALL, type SightGrid } from './sight-grid'

export const WALL_LOSS = 100

export const isHeard = (loss: number, loudness: number): boolean => loss < loudness * 10 - EPSILON

/** The least loss on the way to each cell where the noise is heard, by cell index. It visits no other cell. */
export function spreadNoise(grid: SightGrid, source: Cell, loudness: number): Map<number, number> {
  const losses = new Map<number, number>()
  const cellsByLoss: number[][] = []
  const isWall = (x: number, y: number): boolean => (grid.flagsAt(x, y) & WALL) !== 0
  const reach = (cell: number, loss: number): void => {
    if (!isHeard(loss, loudness) || loss >= (losses.get(cell) ?? Infinity)) return
    losses.set(cell, loss)
    ;(cellsByLoss[loss] ??= []).push(cell)
  }
  if (isOnMap(grid, source)) reach(cellIndex(grid, source), 0)
  for (let loss = 0; loss < cellsByLoss.length; loss++) {
    for (const cell of cellsByLoss[loss] ?? []) {
      if (losses.get(cell) !== loss) continue
      const x = cell % grid.width
      const y = (cell - x) / grid.width
      for (let step = 0; step < 8; step++) {
        const nextX = x + STEP_X[step]
        const nextY = y + STEP_Y[step]
        if (nextX < 0 || nextY < 0 || nextX >= grid.width || nextY >= grid.height) continue
        if (step >= 4 && (isWall(nextX, y) || isWall(x, nextY))) continue
        reach(nextY * grid.width + nextX, loss + (isWall(nextX, nextY) ? WALL_LOSS : step < 4 ? STRAIGHT : DIAGONAL))
      }
    }
  }
  return losses
}
