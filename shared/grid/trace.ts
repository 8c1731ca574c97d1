import { EPSILON, type Point } from './cell'

/**
 * Visits the cells that a straight line passes through, in order, with the share of the line that lies in each.
 * Through an exact corner it goes diagonally. Stops, and answers false, as soon as `visit` does.
 */
export function traceLine(from: Point, to: Point, visit: (x: number, y: number, share: number) => boolean): boolean {
  const dx = to.x - from.x
  const dy = to.y - from.y
  const [stepX, stepY] = [Math.sign(dx), Math.sign(dy)]
  const [endX, endY] = [Math.floor(to.x), Math.floor(to.y)]
  let [x, y] = [Math.floor(from.x), Math.floor(from.y)]
  for (let entered = 0; ;) {
    const leavesX = x === endX ? Infinity : (x + (stepX > 0 ? 1 : 0) - from.x) / dx
    const leavesY = y === endY ? Infinity : (y + (stepY > 0 ? 1 : 0) - from.y) / dy
    const leaves = Math.min(leavesX, leavesY, 1)
    if (!visit(x, y, leaves - entered)) return false
    if (x === endX && y === endY) return true
    if (leavesX <= leavesY + EPSILON) x += stepX
    if (leavesY <= leavesX + EPSILON) y += stepY
    entered = leaves
  }
}
