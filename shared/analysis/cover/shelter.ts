import { cellAt, cellIndex, centreOf, type Point } from '../../grid/cell'
import type { CostGrid } from '../../navigation/cost-grid'
import { protects } from '../../perception/cover'
import { hasLineOfSight, isScreened } from '../../perception/sight'
import { LOW_WALL, type SightGrid } from '../../perception/sight-grid'
import type { Spot } from './result'

/** Threats are looked for within this many cells of a point. */
const THREAT_CELLS = 10
const APPROACH_STEPS = 3

/** The open cells nearby from which a threat cannot get at the point, by index. */
export function protectedArea(sight: SightGrid, grid: CostGrid, spot: Spot): number[] {
  const area: number[] = []
  for (let dy = -THREAT_CELLS; dy <= THREAT_CELLS; dy++) {
    for (let dx = -THREAT_CELLS; dx <= THREAT_CELLS; dx++) {
      const [x, y] = [spot.cell[0] + dx, spot.cell[1] + dy]
      if (dx * dx + dy * dy > THREAT_CELLS * THREAT_CELLS || !grid.isOpen(x, y)) continue
      if (protects(sight, spot, centreOf([x, y]))) area.push(y * grid.width + x)
    }
  }
  return area
}

/**
 * The share of the lines from `area` to the last few steps before the point that nothing screens.
 * Null when there is no such line.
 */
export function approachExposure(sight: SightGrid, grid: CostGrid, spot: Spot, area: number[]): number | null {
  if (!grid.isOpen(...spot.cell)) return null
  const threatSide = new Set(area)
  const stepsTo = new Map([[cellIndex(grid, spot.cell), 0]])
  for (const [cell, steps] of stepsTo) {
    for (let step = 0; step < 8 && steps < APPROACH_STEPS; step++) {
      const next = cell + grid.offsets[step]
      if (grid.moves[cell] & (1 << step) && !stepsTo.has(next) && !threatSide.has(next)) stepsTo.set(next, steps + 1)
    }
  }
  const centre = (cell: number): Point => centreOf(cellAt(grid, cell))
  const [approach, threats] = [[...stepsTo.keys()].slice(1).map(centre), area.map(centre)]
  let open = 0
  for (const place of approach) {
    for (const threat of threats) {
      if (!isScreened(sight, place, threat, LOW_WALL) && hasLineOfSight(sight, place, threat)) open++
    }
  }
  const lines = approach.length * threats.length
  return lines > 0 ? open / lines : null
}
