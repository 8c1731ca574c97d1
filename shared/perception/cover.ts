import { octileBetween, cellAt, cellIndex, centreOf, distance, EPSILON, type Cell, type Point } from '../grid/cell'
import type { CoverPoint } from '../model/schema'
import type { CostGrid } from '../navigation/cost-grid'
import type { Router } from '../navigation/router'
import { isScreened, isWithinArc } from './sight'
import { LOW_WALL, WALL, type SightGrid } from './sight-grid'

const FLEE_STEPS = 8

export function protects(grid: SightGrid, cover: Pick<CoverPoint, 'cell' | 'facing' | 'arc'>, threat: Point): boolean {
  const { x, y } = centreOf(cover.cell)
  const pose = { x, y, facing: cover.facing }
  return isWithinArc(pose, cover.arc, threat) && isScreened(grid, pose, threat, WALL | LOW_WALL)
}

export function canWalkTo({ grid, regions }: Router, from: Cell, to: Cell): boolean {
  return grid.isOpen(...from) && grid.isOpen(...to) && regions.canReach(cellIndex(grid, from), cellIndex(grid, to))
}

/** No route between the two costs less than this. */
export function leastCost(grid: CostGrid, from: Cell, to: Cell): number {
  let [intoLink, fromLink] = [Infinity, Infinity]
  for (const jump of grid.jumps) {
    intoLink = Math.min(intoLink, octileBetween(from, cellAt(grid, jump.from)) + jump.cost)
    fromLink = Math.min(fromLink, octileBetween(cellAt(grid, jump.to), to))
  }
  return Math.min(octileBetween(from, to), intoLink + fromLink)
}

/** With no cover: the cell furthest from the threat, within a few steps of which none leads nearer to it or into harm. */
export function fleeCell(grid: CostGrid, from: Cell, threat: Point, hurts = (_: Cell): boolean => false): Cell {
  if (!grid.isOpen(...from)) return from
  const gapOf = (cell: number): number => distance(centreOf(cellAt(grid, cell)), threat)
  let furthest = cellIndex(grid, from)
  const stepsTo = new Map([[furthest, 0]])
  for (const [cell, steps] of stepsTo) {
    if (gapOf(cell) > gapOf(furthest) + EPSILON) furthest = cell
    for (let step = 0; step < 8 && steps < FLEE_STEPS; step++) {
      const next = cell + grid.offsets[step]
      const isAway = (grid.moves[cell] & (1 << step)) !== 0 && gapOf(next) >= gapOf(cell) - EPSILON
      if (isAway && !stepsTo.has(next) && !hurts(cellAt(grid, next))) stepsTo.set(next, steps + 1)
    }
  }
  return cellAt(grid, furthest)
}
