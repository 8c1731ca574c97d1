import { lookOf, type TerrainLook } from '@shared/analysis/overlay/terrain-looks'
import type { Rect } from '@shared/grid/cell'
import { overlap } from '@shared/grid/mask'
import { gridOf, TERRAIN_GRID, terrainsByCode } from '@shared/model/level'
import { showsArt, showsCosts } from '../map-bitmap'
import type { Painter } from '../painter'
import { patternOf } from '../patterns'
import { snap, type Pen } from '../pen'

/** Past this many cells in view, a cell is smaller than a pattern, and its colour has to do. */
const MOST_CELLS = 70_000
/** Past this many cells in view, edges would hide what they enclose. */
const MOST_EDGED = 30_000

const LOOKS = ['ground', 'hazard', 'screen', 'drop', 'lowWall', 'wall'] as const satisfies TerrainLook[]
/** Where two looks meet, the later one has the edge. */
const EDGES: Partial<Record<TerrainLook, string>> = {
  hazard: 'rgba(255, 205, 60, 0.85)',
  drop: 'rgba(14, 17, 23, 0.8)',
  lowWall: 'rgba(14, 17, 23, 0.85)',
  wall: 'rgba(196, 205, 222, 0.9)',
}

/** Calls back with each run of equal values but 0 along a line of cells. */
function eachRun(
  from: number,
  to: number,
  valueAt: (place: number) => number,
  visit: (value: number, start: number, end: number) => void,
): void {
  for (let place = from, start = from, value = 0; place <= to; place++) {
    const next = place < to ? valueAt(place) : 0
    if (next === value) continue
    if (value !== 0) visit(value, start, place)
    start = place
    value = next
  }
}

/** Many small rectangles are far quicker to fill one by one than as a path. */
function fillAll(pen: Pen, style: string | CanvasPattern, boxes: Rect[]): void {
  pen.context.fillStyle = style
  for (const { x, y, width, height } of boxes) pen.context.fillRect(x, y, width, height)
}

/** Gives walls an edge, and all else that stops or hurts a pattern, so that no colour or art can disguise them. */
export const paintObstacles: Painter = (session, pen) => {
  const [{ level }, visible] = [session, session.viewport.visibleCells()]
  const { x, y, width, height } = overlap(visible, pen.confines ?? visible)
  if (visible.width * visible.height > MOST_CELLS || showsCosts(session) || !session.layers.isShown(TERRAIN_GRID))
    return
  const looks = Uint8Array.from(terrainsByCode(level), (terrain) => LOOKS.indexOf(lookOf(terrain)))
  const cells = gridOf(level, TERRAIN_GRID)
  const lookAt = (column: number, row: number): number => looks[cells[row * level.width + column]]
  const [left, top] = [(column: number) => snap(pen.x(column)), (row: number) => snap(pen.y(row))]
  const [fills, edges] = [LOOKS.map((): Rect[] => []), LOOKS.map((): Rect[] => [])]
  // Over dark art, an edge alone does not say on which side of it the wall is.
  const plain = LOOKS.indexOf(showsArt(session) ? 'ground' : 'wall')

  for (let row = y; row < y + height; row++)
    eachRun(
      x,
      x + width,
      (column) => (lookAt(column, row) === plain ? 0 : lookAt(column, row)),
      (look, from, to) =>
        fills[look].push({ x: left(from), y: top(row), width: left(to) - left(from), height: top(row + 1) - top(row) }),
    )
  // An edge lies inside its own cell. The sign says on which side of the line that is.
  const between = (before: number, after: number): number => (before === after ? 0 : before > after ? -before : after)
  const thick = pen.scale >= 20 ? 2 : 1
  const isEdged = visible.width * visible.height <= MOST_EDGED
  for (let row = Math.max(1, y); isEdged && row < y + height; row++)
    eachRun(
      x,
      x + width,
      (column) => between(lookAt(column, row - 1), lookAt(column, row)),
      (look, from, to) =>
        edges[Math.abs(look)].push({
          x: left(from),
          y: top(row) - (look < 0 ? thick : 0),
          width: left(to) - left(from),
          height: thick,
        }),
    )
  for (let column = Math.max(1, x); isEdged && column < x + width; column++)
    eachRun(
      y,
      y + height,
      (row) => between(lookAt(column - 1, row), lookAt(column, row)),
      (look, from, to) =>
        edges[Math.abs(look)].push({
          x: left(column) - (look < 0 ? thick : 0),
          y: top(from),
          width: thick,
          height: top(to) - top(from),
        }),
    )

  pen.context.globalAlpha = session.layers.opacityOf(TERRAIN_GRID)
  LOOKS.forEach((look, index) => {
    if (look !== 'ground' && fills[index].length > 0) fillAll(pen, patternOf(pen.context, look, pen.view), fills[index])
    const edge = EDGES[look]
    if (edge) fillAll(pen, edge, edges[index])
  })
  pen.context.globalAlpha = 1
}
