import { EPSILON, type Point } from './cell'

export interface Flagged {
  flagsAt(x: number, y: number): number
}

/**
 * How far along the line, from 0 to 1, it first enters a cell with one of the flags, or passes between two that touch
 * at a corner. Infinity if it never does. The two end cells do not count, nor any more than `reach` cells from the first.
 */
export function firstHit(grid: Flagged, from: Point, to: Point, flags: number, reach = Infinity): number {
  const dx = to.x - from.x
  const dy = to.y - from.y
  const stepX = dx > 0 ? 1 : -1
  const stepY = dy > 0 ? 1 : -1
  const startX = Math.floor(from.x)
  const startY = Math.floor(from.y)
  const endX = Math.floor(to.x)
  const endY = Math.floor(to.y)
  for (let x = startX, y = startY; x !== endX || y !== endY;) {
    const leavesX = x === endX ? Infinity : (x + (dx > 0 ? 1 : 0) - from.x) / dx
    const leavesY = y === endY ? Infinity : (y + (dy > 0 ? 1 : 0) - from.y) / dy
    const leaves = Math.min(leavesX, leavesY)
    const nextX = leavesX <= leavesY + EPSILON ? x + stepX : x
    const nextY = leavesY <= leavesX + EPSILON ? y + stepY : y
    if (Math.abs(nextX - startX) > reach || Math.abs(nextY - startY) > reach) break
    if (nextX !== x && nextY !== y && grid.flagsAt(nextX, y) & flags && grid.flagsAt(x, nextY) & flags) return leaves
    x = nextX
    y = nextY
    if ((x !== endX || y !== endY) && grid.flagsAt(x, y) & flags) return leaves
  }
  return Infinity
}

/** The line is always traced from the same end, so that rounding cannot make it one-way. */
export function isClearBetween(grid: Flagged, a: Point, b: Point, flags: number): boolean {
  const inOrder = a.x < b.x || (a.x === b.x && a.y <= b.y)
  return (inOrder ? firstHit(grid, a, b, flags) : firstHit(grid, b, a, flags)) === Infinity
}
