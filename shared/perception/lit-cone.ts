import { directionOf } from '../grid/angles'
import type { Point } from '../grid/cell'
import { rayLength } from './cone'
import type { Pose } from './sight'
import type { SightGrid } from './sight-grid'

/** The cone is sampled this finely, in cells, unless that takes more than so many rays or steps. */
const [GRAIN, MOST_RAYS, MOST_STEPS] = [0.15, 240, 80]

type Stretch = [from: number, to: number]

/** The stretches of a ray on which a player is lit enough to be seen. */
function litStretches(grid: SightGrid, pose: Pose, { x, y }: Point, length: number, range: number): Stretch[] {
  const stretches: Stretch[] = []
  const steps = Math.min(MOST_STEPS, Math.ceil(length / GRAIN))
  for (let step = 0; step < steps; step++) {
    const [from, to] = [(length * step) / steps, (length * (step + 1)) / steps]
    const middle = (from + to) / 2
    const end = Math.min(to, range * grid.visibilityAt({ x: pose.x + x * middle, y: pose.y + y * middle }))
    const last = stretches.at(-1)
    if (end > from && last?.[1] === from) last[1] = end
    else if (end > from) stretches.push([from, end])
  }
  return stretches
}

/**
 * Appends the parts of a cone that are lit enough to see in, as x, y, x, y, …. They make one polygon, in which each is
 * joined to the NPC by a line of no width. It is for drawing: `canSee` is the rule.
 */
export function appendLitCone(points: number[], grid: SightGrid, pose: Pose, angle: number, range: number): void {
  const rays = Math.min(MOST_RAYS, Math.ceil((range * angle * Math.PI) / 180 / GRAIN))
  const edgeAt = (ray: number): Point => directionOf(pose.facing - angle / 2 + (angle * ray) / rays)
  const at = ({ x, y }: Point, length: number): Point => ({ x: pose.x + x * length, y: pose.y + y * length })
  let parts: { near: Point[]; far: Point[]; last: Stretch }[] = []
  const close = (): void => {
    for (const { near, far } of parts)
      for (const { x, y } of [near[0], ...far, ...near.toReversed(), pose]) points.push(x, y)
    parts = []
  }
  points.push(pose.x, pose.y)
  for (let ray = 0; ray < rays; ray++) {
    const middle = edgeAt(ray + 0.5)
    const stretches = litStretches(grid, pose, middle, rayLength(grid, pose, middle.x, middle.y, range), range)
    const goesOn = ([from, to]: Stretch, index: number): boolean =>
      from < parts[index].last[1] && to > parts[index].last[0]
    const extend = (direction: Point): void =>
      parts.forEach(({ near, far, last }) => (near.push(at(direction, last[0])), far.push(at(direction, last[1]))))
    if (stretches.length !== parts.length || !stretches.every(goesOn)) {
      extend(edgeAt(ray))
      close()
      parts = stretches.map((last) => ({ near: [], far: [], last }))
      extend(edgeAt(ray))
    }
    stretches.forEach((stretch, index) => (parts[index].last = stretch))
    extend(middle)
    if (ray === rays - 1) extend(edgeAt(rays))
  }
  close()
}
