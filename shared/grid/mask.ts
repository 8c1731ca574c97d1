import { rectHolds, type Cell, type Rect, type Size } from './cell'

/** A set of cells: those of the rectangle whose entry in `bits`, row by row, is not 0. */
export interface Mask extends Rect {
  bits: Uint8Array
}

export const maskHolds = (mask: Mask, cell: Cell): boolean =>
  rectHolds(mask, cell) && mask.bits[(cell[1] - mask.y) * mask.width + cell[0] - mask.x] !== 0

export function maskWhere({ x, y, width, height }: Rect, holds: (x: number, y: number) => boolean): Mask {
  const bits = new Uint8Array(width * height)
  for (let row = 0, index = 0; row < height; row++) {
    for (let column = 0; column < width; column++, index++) bits[index] = holds(x + column, y + row) ? 1 : 0
  }
  return { x, y, width, height, bits }
}

export const fullMask = ({ x, y, width, height }: Rect): Mask => ({
  x,
  y,
  width,
  height,
  bits: new Uint8Array(width * height).fill(1),
})

/** The same cells, or none, in a rectangle that encloses them. */
export function widenedMask(mask: Mask | null, { x, y, width, height }: Rect): Mask {
  const bits = new Uint8Array(width * height)
  for (let row = 0; mask && row < mask.height; row++)
    bits.set(mask.bits.subarray(row * mask.width, (row + 1) * mask.width), (mask.y - y + row) * width + mask.x - x)
  return { x, y, width, height, bits }
}

/** `index` is the cell's place in `bits`. */
export function forEachInMask(
  { x, y, width, height, bits }: Mask,
  visit: (x: number, y: number, index: number) => void,
): void {
  for (let row = 0, index = 0; row < height; row++) {
    for (let column = 0; column < width; column++, index++) if (bits[index]) visit(x + column, y + row, index)
  }
}

export function enclose(rects: readonly Rect[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { x, y, width, height } of rects) {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x + width)
    bottom = Math.max(bottom, y + height)
  }
  return { x: left, y: top, width: right - left, height: bottom - top }
}

/** The smallest mask that holds these cells. */
export function maskOf(cells: readonly Cell[]): Mask {
  if (cells.length === 0) return fullMask({ x: 0, y: 0, width: 0, height: 0 })
  const area = enclose(cells.map(([x, y]) => ({ x, y, width: 1, height: 1 })))
  const bits = new Uint8Array(area.width * area.height)
  for (const [x, y] of cells) bits[(y - area.y) * area.width + x - area.x] = 1
  return { ...area, bits }
}

/** The part that the two have in common, which may have no width or height. */
export function overlap(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)]
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x)
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) }
}

export const wholeMap = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height })

export const uniteMasks = (a: Mask, b: Mask): Mask =>
  maskWhere(enclose([a, b]), (x, y) => maskHolds(a, [x, y]) || maskHolds(b, [x, y]))

/** The cells of one value that are joined to the seed by their sides. */
export function floodMask({ width, height }: Size, cells: Uint8Array, [seedX, seedY]: Cell): Mask {
  const value = cells[seedY * width + seedX]
  const filled = new Uint8Array(width * height)
  const pending = [seedY * width + seedX]
  let [left, top, right, bottom] = [seedX, seedY, seedX, seedY]
  for (let seed = pending.pop(); seed !== undefined; seed = pending.pop()) {
    if (filled[seed]) continue
    const y = Math.floor(seed / width)
    const rowStart = y * width
    let [first, last] = [seed, seed]
    while (first > rowStart && cells[first - 1] === value) first--
    while (last < rowStart + width - 1 && cells[last + 1] === value) last++
    filled.fill(1, first, last + 1)
    left = Math.min(left, first - rowStart)
    right = Math.max(right, last - rowStart)
    top = Math.min(top, y)
    bottom = Math.max(bottom, y)
    for (const offset of [-width, width]) {
      if (rowStart + offset < 0 || rowStart + offset >= cells.length) continue
      for (let index = first + offset, inRun = false; index <= last + offset; index++) {
        const matches = cells[index] === value && !filled[index]
        if (matches && !inRun) pending.push(index)
        inRun = matches
      }
    }
  }
  const bounds = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
  const bits = new Uint8Array(bounds.width * bounds.height)
  for (let y = top; y <= bottom; y++)
    bits.set(filled.subarray(y * width + left, y * width + right + 1), (y - top) * bounds.width)
  return { ...bounds, bits }
}
