import { EPSILON, type Point } from '../../grid/cell'

// Optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha, 2011). Velocities are in cells a tick.

/** The velocities v for which x·v.x + y·v.y is at least `offset`. (x, y) is a unit vector. */
export interface HalfPlane extends Point {
  offset: number
}

export interface Disc extends Point {
  velocity: Readonly<Point>
}

/** How far ahead a collision is foreseen. */
const HORIZON_TICKS = 16
const RELAXATIONS = 6

/** Whether the two come within reach of each other before the horizon, if `self` takes this velocity. */
export function wouldCollide(self: Disc, velocity: Point, other: Disc, reach: number): boolean {
  const dx = other.x - self.x
  const dy = other.y - self.y
  const closingX = velocity.x - other.velocity.x
  const closingY = velocity.y - other.velocity.y
  const approach = dx * closingX + dy * closingY
  const ticks = approach > 0 ? Math.min(HORIZON_TICKS, approach / (closingX * closingX + closingY * closingY)) : 0
  const gapX = dx - closingX * ticks
  const gapY = dy - closingY * ticks
  return gapX * gapX + gapY * gapY < reach * reach
}

/**
 * The velocities with which `self` does its `share` of keeping `reach` away from `other`.
 * `side`, 1 or -1, parts two that stand on the very same spot.
 */
export function avoidance(self: Disc, other: Disc, reach: number, share: number, side: number): HalfPlane {
  const dx = other.x - self.x
  const dy = other.y - self.y
  const closingX = self.velocity.x - other.velocity.x
  const closingY = self.velocity.y - other.velocity.y
  const squaredGap = dx * dx + dy * dy
  const isTouching = squaredGap <= reach * reach
  const ticks = isTouching ? 1 : HORIZON_TICKS
  // From the centre of the disc that caps the cone of colliding velocities.
  const capX = closingX - dx / ticks
  const capY = closingY - dy / ticks
  const squaredCap = capX * capX + capY * capY
  const along = capX * dx + capY * dy
  let x: number, y: number, depth: number
  if (isTouching || (along < 0 && along * along > reach * reach * squaredCap)) {
    const length = Math.sqrt(squaredCap)
    x = length > 0 ? capX / length : side
    y = length > 0 ? capY / length : 0
    depth = reach / ticks - length
  } else {
    const tangent = Math.sqrt(squaredGap - reach * reach) * (dx * capY - dy * capX > 0 ? 1 : -1)
    x = (-dy * tangent - dx * reach) / squaredGap
    y = (dx * tangent - dy * reach) / squaredGap
    depth = -(closingX * x + closingY * y)
  }
  return { x, y, offset: self.velocity.x * x + self.velocity.y * y + depth * share }
}

/** The allowed velocity nearest to the wanted one, if there is any. The planes from `hard` on give way by `slack`. */
function nearestAllowed(planes: HalfPlane[], hard: number, slack: number, wanted: Point, most: number): Point | null {
  let best = wanted
  for (let index = 0; index < planes.length; index++) {
    const { x, y } = planes[index]
    const offset = planes[index].offset - (index < hard ? 0 : slack)
    if (x * best.x + y * best.y >= offset - EPSILON) continue
    if (offset > most) return null
    // The best now lies on this plane's edge: offset × (x, y) + t × (-y, x), for some t from low to high.
    let high = Math.sqrt(Math.max(0, most * most - offset * offset))
    let low = -high
    for (let earlier = 0; earlier < index; earlier++) {
      const other = planes[earlier]
      const slope = other.y * x - other.x * y
      const shortfall = other.offset - (earlier < hard ? 0 : slack) - offset * (other.x * x + other.y * y)
      if (slope > EPSILON) low = Math.max(low, shortfall / slope)
      else if (slope < -EPSILON) high = Math.min(high, shortfall / slope)
      else if (shortfall > EPSILON) return null
    }
    if (low > high + EPSILON) return null
    const t = Math.min(high, Math.max(low, wanted.y * x - wanted.x * y))
    best = { x: offset * x - t * y, y: offset * y + t * x }
  }
  return best
}

/**
 * The velocity nearest to the wanted one, which is that very object when nothing is in the way. Where the planes leave
 * none, all but the first `hard`, the walls, give way evenly and as little as will do.
 */
export function chooseVelocity(planes: HalfPlane[], hard: number, wanted: Point, most: number): Point {
  const exact = nearestAllowed(planes, hard, 0, wanted, most)
  if (exact) return exact
  let [tooLittle, enough] = [0, Math.max(...planes.map((plane) => plane.offset))]
  let best: Point = { x: 0, y: 0 }
  for (let round = 0; round < RELAXATIONS; round++) {
    const slack = (tooLittle + enough) / 2
    const found = nearestAllowed(planes, hard, slack, wanted, most)
    if (found) [best, enough] = [found, slack]
    else tooLittle = slack
  }
  return best
}
