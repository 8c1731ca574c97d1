import type { Cell, Rect } from './cell'
import { maskWhere, type Mask } from './mask'

export type BrushShape = 'round' | 'square'

/** The cells from one to the other, both included, with no gaps. */
export function lineCells([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY))
  const along = (from: number, to: number, step: number): number =>
    Math.round(from + ((to - from) * step) / (steps || 1))
  return Array.from({ length: steps + 1 }, (_, step) => [along(fromX, toX, step), along(fromY, toY, step)])
}

/** How far a cell is from the middle of the rectangle, where 1 is the edge of the ellipse that fills it. */
export function ellipticDistance({ x, y, width, height }: Rect, cellX: number, cellY: number): number {
  const across = (2 * (cellX - x) + 1 - width) / width
  const down = (2 * (cellY - y) + 1 - height) / height
  return Math.sqrt(across * across + down * down)
}

function insideEllipse(rect: Rect, x: number, y: number): boolean {
  // A thin ellipse would otherwise stop short of the rectangle that was dragged.
  const isOnAxis = Math.abs(2 * (x - rect.x) + 1 - rect.width) <= 1 || Math.abs(2 * (y - rect.y) + 1 - rect.height) <= 1
  const isInRect = x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height
  // The corners of a 3×3 square lie just inside its circle, which would leave it square.
  return isInRect && (isOnAxis || ellipticDistance(rect, x, y) <= (Math.max(rect.width, rect.height) > 3 ? 1 : 0.9))
}

export const ellipseMask = (rect: Rect): Mask => maskWhere(rect, (x, y) => insideEllipse(rect, x, y))

export const ellipseOutlineMask = (rect: Rect): Mask =>
  maskWhere(
    rect,
    (x, y) =>
      insideEllipse(rect, x, y) &&
      ![-1, 1].every((step) => insideEllipse(rect, x + step, y) && insideEllipse(rect, x, y + step)),
  )

export const rectOutlineMask = (rect: Rect): Mask =>
  maskWhere(
    rect,
    (x, y) => x === rect.x || y === rect.y || x === rect.x + rect.width - 1 || y === rect.y + rect.height - 1,
  )

/** What a brush covers when it stands on this cell. */
export function brushMask([x, y]: Cell, size: number, shape: BrushShape): Mask {
  const reach = Math.floor((size - 1) / 2)
  const rect = { x: x - reach, y: y - reach, width: size, height: size }
  return shape === 'round' ? ellipseMask(rect) : maskWhere(rect, () => true)
}
