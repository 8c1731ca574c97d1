import { cellIndex, centreOf, distance, EPSILON, type Cell } from '../grid/cell'
import { traceLine } from '../grid/trace'
import type { Profile } from '../model/schema'
import { isLineClear } from './clearance'
import type { CostGrid } from './cost-grid'
import type { Path, Route } from './route'

/** The ability that a cell needs, by its index; empty for none. */
export type AbilityAt = (cell: number) => string
type Body = Pick<Profile, 'radius' | 'smoothTolerancePercent'>

function pathThrough(route: Route, kept: number[]): Path {
  const linkInto = new Map(route.links.map(({ step, id }) => [step + 1, id]))
  return {
    route,
    points: kept.map((index) => route.cells[index]),
    arrivesBy: kept.map((index) => linkInto.get(index) ?? null),
  }
}

export const rawPath = (route: Route): Path => pathThrough(route, [...route.cells.keys()])

/** Length through each cell times that cell's cost. Infinity if the line would change the ability in use. */
function lineCost(grid: CostGrid, abilityAt: AbilityAt, from: Cell, to: Cell): number {
  const ability = abilityAt(cellIndex(grid, from))
  let sum = 0
  const keepsAbility = traceLine(centreOf(from), centreOf(to), (x, y, share) => {
    sum += share * grid.costs[y * grid.width + x]
    return abilityAt(y * grid.width + x) === ability
  })
  return keepsAbility ? sum * distance(centreOf(from), centreOf(to)) : Infinity
}

/** From each kept point, extends along the route until the first line that fails, and keeps the point before it. */
export function smoothPath(grid: CostGrid, abilityAt: AbilityAt, body: Body, route: Route): Path {
  const { cells } = route
  const linkSteps = new Set(route.links.map((link) => link.step))
  const indexOf = (step: number): number => cellIndex(grid, cells[step])
  const mustKeepBothEnds = (step: number): boolean =>
    linkSteps.has(step) || abilityAt(indexOf(step)) !== abilityAt(indexOf(step + 1))
  const stepCost = (step: number): number => {
    const isDiagonal = cells[step][0] !== cells[step + 1][0] && cells[step][1] !== cells[step + 1][1]
    return ((isDiagonal ? Math.SQRT2 : 1) * (grid.costs[indexOf(step)] + grid.costs[indexOf(step + 1)])) / 2
  }
  const sameHeading = (a: number, b: number): boolean =>
    [0, 1].every((axis) => cells[a + 1][axis] - cells[a][axis] === cells[b + 1][axis] - cells[b][axis])

  const farthestFrom = (anchor: number): number => {
    let end = anchor + 1
    if (mustKeepBothEnds(anchor)) return end
    let replaced = stepCost(anchor)
    let isStraight = true
    for (; end + 1 < cells.length && !mustKeepBothEnds(end); end++) {
      replaced += stepCost(end)
      // While the route runs straight, the line is the route itself.
      isStraight &&= sameHeading(anchor, end)
      if (isStraight) continue
      const [from, to] = [cells[anchor], cells[end + 1]]
      if (!isLineClear(grid, centreOf(from), centreOf(to), body.radius)) break
      if (lineCost(grid, abilityAt, from, to) > replaced * (1 + body.smoothTolerancePercent / 100) + EPSILON) break
    }
    return end
  }

  const kept = cells.length > 0 ? [0] : []
  for (let anchor = 0; anchor + 1 < cells.length; kept.push(anchor)) anchor = farthestFrom(anchor)
  return pathThrough(route, kept)
}
