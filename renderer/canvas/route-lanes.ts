import { centreOf, distance, type Point } from '@shared/grid/cell'
import type { PatrolPlan } from '@shared/navigation/patrol'

/** Two routes that share fewer cells than this only cross. */
const LEAST_SHARED = 4
/** The middle first, and then to either side. */
const LANES = [0, 1, -1, 2, -2]

function cellsUnder({ legs }: PatrolPlan): Set<number> {
  const cells = new Set<number>()
  for (const { path } of legs) {
    const points = path.points.map(centreOf)
    points.slice(1).forEach((to, index) => {
      const [from, steps] = [points[index], Math.ceil(distance(points[index], to))]
      for (let step = 0; step < steps; step++) {
        const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps]
        cells.add(Math.floor(y) * 0x10000 + Math.floor(x))
      }
    })
  }
  return cells
}

/** For each plan, how many line widths aside to draw it, so that no two that run together lie on each other. */
export function lanesOf(plans: readonly PatrolPlan[]): number[] {
  const [users, lanes] = [new Map<number, number[]>(), [] as number[]]
  plans.forEach((plan, index) => {
    const shared = new Map<number, number>()
    for (const cell of cellsUnder(plan)) {
      const others = users.get(cell) ?? []
      for (const other of others) shared.set(other, (shared.get(other) ?? 0) + 1)
      users.set(cell, [...others, index].slice(-2 * LANES.length))
    }
    const taken = [...shared].flatMap(([other, count]) => (count >= LEAST_SHARED ? lanes[other] : []))
    lanes.push(LANES.find((lane) => !taken.includes(lane)) ?? LANES[index % LANES.length])
  })
  return lanes
}

/** The line, moved to one side by so many cells. The side does not depend on which way it is walked. */
export function shiftedAside(points: Point[], cells: number): Point[] {
  const normals = points.slice(1).map((to, index) => {
    const [from, length] = [points[index], distance(points[index], to) || 1]
    const normal = { x: (from.y - to.y) / length, y: (to.x - from.x) / length }
    // No route on a grid runs square to this direction for long.
    const side = normal.x + 0.41 * normal.y < 0 ? -1 : 1
    return { x: normal.x * side, y: normal.y * side }
  })
  if (cells === 0 || normals.length === 0) return points
  return points.map(({ x, y }, index) => {
    const [before, after] = [normals[Math.max(0, index - 1)], normals[Math.min(normals.length - 1, index)]]
    const stretch = cells / Math.max(0.4, 1 + before.x * after.x + before.y * after.y)
    return { x: x + (before.x + after.x) * stretch, y: y + (before.y + after.y) * stretch }
  })
}
