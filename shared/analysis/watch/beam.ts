import type { Point } from '../../grid/cell'
import { OPAQUE, type SightGrid } from '../../perception/sight-grid'

/** What holds for every line of sight from a point into a box. `mixed` also stands for too close to call. */
export const BEAM = { clear: 0, blocked: 1, mixed: 2 } as const
export type Verdict = (typeof BEAM)[keyof typeof BEAM]

/** Far above any rounding in a traced line. */
const MARGIN = 1e-6
/** How far along a wall it looks, each way, for a stretch that stops the whole beam. */
const STRETCH = 6

/** Judges many lines at once, for one NPC. It remembers the wall that stopped the last beam, as that often stops the next. */
export class Beams {
  private sight: SightGrid | undefined
  /** The wall: which axis it lies across, the line of cells that it is in, and its first and last cell. */
  private across = 0
  private line = 0
  private first = 0
  private last = 0

  /** `boxes` holds the left, top, right and bottom from `at` on. */
  verdict(sight: SightGrid, from: Point, boxes: Float64Array, at: number): Verdict {
    if (sight === this.sight && stops(this.across, this.line, this.first, this.last, from, boxes, at))
      return BEAM.blocked
    const axis = Math.abs(boxes[at] - from.x) > Math.abs(boxes[at + 1] - from.y) ? 0 : 1
    const along = axis === 0 ? from.x : from.y
    const aside = axis === 0 ? from.y : from.x
    const sign = boxes[at + axis] > along ? 1 : -1
    const near = boxes[at + axis + 1 - sign] - along
    const far = boxes[at + axis + 1 + sign] - along
    if (near * sign < 1) return BEAM.mixed
    const low = boxes[at + 1 - axis] - aside
    const high = boxes[at + 3 - axis] - aside
    let verdict: Verdict = BEAM.clear
    const end = Math.floor(along + far + sign * MARGIN) + sign
    for (let line = Math.floor(along - sign * MARGIN); line !== end; line += sign) {
      // The shares of the way at which the beam comes into this line of cells, and has left it.
      const comes = Math.max(0, (line + (1 - sign) / 2 - along) / far)
      const leaves = Math.min(1, (line + (1 + sign) / 2 - along) / near)
      const last = Math.floor(aside + high * (high > 0 ? leaves : comes) + MARGIN)
      for (let cell = Math.floor(aside + low * (low > 0 ? comes : leaves) - MARGIN); cell <= last; cell++) {
        if (!isOpaque(sight, axis, line, cell)) continue
        if (this.tryWall(sight, axis, line, cell, from, boxes, at)) return BEAM.blocked
        if (this.tryWall(sight, 1 - axis, cell, line, from, boxes, at)) return BEAM.blocked
        verdict = BEAM.mixed
      }
    }
    return verdict
  }

  private tryWall(
    sight: SightGrid,
    across: number,
    line: number,
    cell: number,
    from: Point,
    boxes: Float64Array,
    at: number,
  ): boolean {
    let first = cell
    let last = cell
    while (first > cell - STRETCH && isOpaque(sight, across, line, first - 1)) first--
    while (last < cell + STRETCH && isOpaque(sight, across, line, last + 1)) last++
    if (!stops(across, line, first, last, from, boxes, at)) return false
    this.sight = sight
    this.across = across
    this.line = line
    this.first = first
    this.last = last
    return true
  }
}

const isOpaque = (sight: SightGrid, across: number, line: number, cell: number): boolean =>
  ((across === 0 ? sight.flagsAt(line, cell) : sight.flagsAt(cell, line)) & OPAQUE) !== 0

/** Whether the lines to all four corners cross the middle of the wall. Then so does every line between them. */
function stops(
  across: number,
  line: number,
  first: number,
  last: number,
  from: Point,
  boxes: Float64Array,
  at: number,
): boolean {
  const along = across === 0 ? from.x : from.y
  const aside = across === 0 ? from.y : from.x
  // The cells at a line's two ends never stop it.
  const isBetween = along < line ? boxes[at + across] >= line + 1 : along >= line + 1 && boxes[at + across + 2] < line
  if (!isBetween) return false
  for (let side = 0; side <= 2; side += 2) {
    const share = (line + 0.5 - along) / (boxes[at + across + side] - along)
    if (aside + (boxes[at + 1 - across] - aside) * share < first + MARGIN) return false
    if (aside + (boxes[at + 3 - across] - aside) * share > last + 1 - MARGIN) return false
  }
  return true
}
