/** A cell, with `[0, 0]` top left and y downward. */
export type Cell = [x: number, y: number]

/** A position measured in cells. The centre of cell `[0, 0]` is `(0.5, 0.5)`. */
export interface Point {
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

export interface Rect extends Point, Size {}

/** Comparisons of real numbers at a boundary are inclusive within this. */
export const EPSILON = 1e-9

// These are called for every NPC on every tick, where to destructure a cell is too slow.
export const cellIndex = (size: Size, cell: Cell): number => cell[1] * size.width + cell[0]
export const cellAt = (size: Size, index: number): Cell => [index % size.width, Math.floor(index / size.width)]
export const isOnMap = (size: Size, cell: Cell): boolean =>
  cell[0] >= 0 && cell[1] >= 0 && cell[0] < size.width && cell[1] < size.height
export const sameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1]
export const centreOf = (cell: Cell): Point => ({ x: cell[0] + 0.5, y: cell[1] + 0.5 })
export const cellOf = ({ x, y }: Point): Cell => [Math.floor(x), Math.floor(y)]
export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value))
export const clampCell = (size: Size, [x, y]: Cell): Cell => [clamp(x, 0, size.width - 1), clamp(y, 0, size.height - 1)]
/** A position on the map's far edge is kept inside its last cell. */
export const clampPoint = (size: Size, { x, y }: Point): Point => ({
  x: clamp(x, 0, size.width - 1e-6),
  y: clamp(y, 0, size.height - 1e-6),
})
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y))

/** The cost of crossing `dx` by `dy` cells of stone: 10 a straight step, 14 a diagonal one. */
export function octile(dx: number, dy: number): number {
  const across = Math.abs(dx)
  const down = Math.abs(dy)
  return across > down ? 10 * across + 4 * down : 10 * down + 4 * across
}

export const octileBetween = (a: Cell, b: Cell): number => octile(a[0] - b[0], a[1] - b[1])

/** The smallest rectangle that holds both cells. */
export function rectBetween(a: Cell, b: Cell): Rect {
  const [width, height] = [Math.abs(a[0] - b[0]) + 1, Math.abs(a[1] - b[1]) + 1]
  return { x: Math.min(a[0], b[0]), y: Math.min(a[1], b[1]), width, height }
}

export const rectHolds = (rect: Rect, [x, y]: Cell): boolean => isOnMap(rect, [x - rect.x, y - rect.y])
