import { clamp, isOnMap, type Point, type Rect, type Size } from '../../../grid/cell'
import { traceLine } from '../../../grid/trace'
import type { Outline, SourceObject } from '../source'

const ELLIPSE_POINTS = 48

export const cornersOf = ({ x, y, width, height }: Rect): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
]

export const ellipseIn = ({ x, y, width, height }: Rect): Point[] =>
  Array.from({ length: ELLIPSE_POINTS }, (_, index) => (2 * Math.PI * index) / ELLIPSE_POINTS).map((angle) => ({
    x: x + (width * (1 + Math.cos(angle))) / 2,
    y: y + (height * (1 + Math.sin(angle))) / 2,
  }))

/** A rectangle whose shorter sides are half circles. */
export function capsuleIn({ x, y, width, height }: Rect): Point[] {
  const side = Math.min(width, height)
  // The circle is pulled apart at its middle.
  return ellipseIn({ x: 0, y: 0, width: side, height: side }).flatMap((point, index) => {
    const quarter = (4 * index) / ELLIPSE_POINTS
    const moved = (turn: number): Point => ({
      x: x + point.x + (turn === 0 || turn === 3 ? width - side : 0),
      y: y + point.y + (turn < 2 ? height - side : 0),
    })
    return Number.isInteger(quarter) ? [moved((quarter + 3) % 4), moved(quarter)] : [moved(Math.floor(quarter))]
  })
}

export function boundsOf(points: Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { x, y } of points) {
    ;[left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)]
  }
  return { x: left, y: top, width: right - left, height: bottom - top }
}

/** Takes the cells of row `y` from `left` up to, and without, `right`. They are all on the map. */
export type SpanVisitor = (y: number, left: number, right: number) => void

function traceCells(size: Size, points: Point[], visit: SpanVisitor): void {
  // Far points are drawn in, so that a line to the horizon is not walked all the way.
  const near = points.map(({ x, y }) => ({
    x: clamp(x, -size.width, 2 * size.width),
    y: clamp(y, -size.height, 2 * size.height),
  }))
  let last = -1
  near.forEach((to, index) =>
    traceLine(near[Math.max(0, index - 1)], to, (x, y) => {
      if (isOnMap(size, [x, y]) && y * size.width + x !== last) {
        last = y * size.width + x
        visit(y, x, x + 1)
      }
      return x >= -size.width && y >= -size.height && x <= 2 * size.width && y <= 2 * size.height
    }),
  )
}

/** The cells whose centres lie in an outline. False if there are none. */
export function fillCentres(size: Size, outline: Point[], visit: SpanVisitor): boolean {
  const { y, height } = boundsOf(outline)
  let isEmpty = true
  for (let row = Math.max(0, Math.floor(y)); row < Math.min(size.height, y + height); row++) {
    const crossings: number[] = []
    outline.forEach((from, index) => {
      const to = outline[(index + 1) % outline.length]
      if (from.y <= row + 0.5 === to.y <= row + 0.5) return
      crossings.push(from.x + ((row + 0.5 - from.y) / (to.y - from.y)) * (to.x - from.x))
    })
    const columns = crossings.sort((a, b) => a - b).map((at) => clamp(Math.ceil(at - 0.5), 0, size.width))
    for (let index = 0; index + 1 < columns.length; index += 2) {
      if (columns[index] === columns[index + 1]) continue
      isEmpty = false
      visit(row, columns[index], columns[index + 1])
    }
  }
  return !isEmpty
}

/** As `fillCentres`, but an outline too thin to hold any takes the cells along its middle. */
function fillCells(size: Size, outline: Point[], visit: SpanVisitor): void {
  if (fillCentres(size, outline, visit)) return
  const { x, y, width, height } = boundsOf(outline)
  const inset = Math.min(width, height) / 2
  const ends = [
    { x: x + inset, y: y + inset },
    { x: x + width - inset, y: y + height - inset },
  ]
  if (inset < 0.5) traceCells(size, ends, visit)
}

/** The cells that an outline takes, on a grid whose cells are of size `cell` in the outline's own units. */
export function coverCells(size: Size, cell: Size, { points, isLine }: Outline, visit: SpanVisitor): void {
  const scaled = points.map(({ x, y }) => ({ x: x / cell.width, y: y / cell.height }))
  ;(isLine ? traceCells : fillCells)(size, scaled, visit)
}

export const solidsOf = ({ solids, points, shape }: SourceObject): Outline[] =>
  solids ?? [{ points, isLine: shape === 'polyline' }]
