import type { Cell, Point, Rect, Size } from '../../grid/cell'
import type { Level } from '../level'

/** Grids are written in blocks of this many cells a side. */
export const BLOCK = 32

/** Where the map lies in the file's coordinates, which stay put when it is resized. */
export function extentOf({ settings, width, height }: Pick<Level, 'settings' | 'width' | 'height'>): Rect {
  return { x: settings.corner[0], y: settings.corner[1], width, height }
}

/** The multiple of `side` at or below the coordinate. */
export const startOf = (coordinate: number, side: number): number => Math.floor(coordinate / side) * side

/** The squares of `side` cells that cover an area, in reading order, cut short at its edges. */
export function* squaresOf(area: Size & Partial<Point>, side: number): Generator<Rect> {
  const { x: left = 0, y: top = 0 } = area
  const [right, bottom] = [left + area.width, top + area.height]
  const after = (coordinate: number): number => startOf(coordinate, side) + side
  for (let y = top; y < bottom; y = after(y)) {
    for (let x = left; x < right; x = after(x)) {
      yield { x, y, width: Math.min(after(x), right) - x, height: Math.min(after(y), bottom) - y }
    }
  }
}

/** The cell at the end of a key such as `"32,-5"` or `"danger 32,-5"`. */
export function cellInKey(key: string): Cell | undefined {
  const match = /(?:^| )(-?\d{1,7}),(-?\d{1,7})$/.exec(key)
  return match ? [Number(match[1]), Number(match[2])] : undefined
}
